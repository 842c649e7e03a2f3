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
  <mime-type type="application/x-madang-bingo">
    <comment>Bingo cards for a class</comment>
    <comment xml:lang="ko">학급 빙고 세트</comment>
    <comment xml:lang="zh_CN">全班宾果卡</comment>
    <sub-class-of type="application/json"/>
    <icon name="games.madang.Madang"/>
    <glob pattern="*.bingo"/>
  </mime-type>
  <mime-type type="text/x-pbn">
    <comment>Bridge boards (PBN)</comment>
    <comment xml:lang="ko">브리지 보드(PBN)</comment>
    <comment xml:lang="zh_CN">桥牌牌例（PBN）</comment>
    <sub-class-of type="text/plain"/>
    <icon name="games.madang.Madang"/>
    <glob pattern="*.pbn"/>
  </mime-type>
  <mime-type type="text/x-bridge-lin">
    <comment>Bridge boards (LIN)</comment>
    <comment xml:lang="ko">브리지 보드(LIN)</comment>
    <comment xml:lang="zh_CN">桥牌牌例（LIN）</comment>
    <sub-class-of type="text/plain"/>
    <icon name="games.madang.Madang"/>
    <glob pattern="*.lin"/>
  </mime-type>
</mime-info>
