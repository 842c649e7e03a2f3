<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="text/x-tilt">
    <comment>Tilt maps</comment>
    <comment xml:lang="ko">틸트 맵</comment>
    <comment xml:lang="zh_CN">倾斜迷宫地图</comment>
    <sub-class-of type="text/plain"/>
    <icon name="games.madang.Madang"/>
    <glob pattern="*.tilt"/>
  </mime-type>
</mime-info>
