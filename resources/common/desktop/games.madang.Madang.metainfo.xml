<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>games.madang.Madang</id>
  <metadata_license>CC0-1.0</metadata_license>
  <name>Madang</name>
  <name xml:lang="ko">마당</name>
  <summary>Five table games in three languages</summary>
  <summary xml:lang="ko">세 가지 언어로 즐기는 다섯 가지 테이블 게임</summary>
  <summary xml:lang="zh_CN">三种语言，五款桌面游戏</summary>
  <description>
    <p>Madang has Tilt, a sliding puzzle with 128 levels and a map editor, Bingo for a few or for a class, Bluff Dice, Flying Chess, and bridge to learn, play and teach. Friends can join from their phones.</p>
    <p xml:lang="ko">마당에는 레벨 128개와 맵 에디터를 갖춘 퍼즐 틸트, 둘이서도 한 반이 함께도 하는 빙고, 거짓말 주사위, 주사위 경주, 배우고 가르칠 수 있는 브리지가 들어 있습니다. 친구들은 휴대폰으로 함께할 수 있습니다.</p>
    <p xml:lang="zh_CN">Madang 包含带 128 个关卡和地图编辑器的倾斜迷宫、几个人或全班都能玩的宾果、诈唬骰子、骑士飞行棋，以及可学、可玩、可教的桥牌。朋友们可以用手机加入。</p>
  </description>
  <launchable type="desktop-id">games.madang.Madang.desktop</launchable>
  <provides>
    <binary>madang</binary>
    <binary>madang-cli</binary>
    <mediatype>text/x-tilt</mediatype>
    <mediatype>application/x-madang-bingo</mediatype>
    <mediatype>text/x-pbn</mediatype>
    <mediatype>text/x-bridge-lin</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="1.0.0" date="2026-12-25"/>
  </releases>
</component>
