<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ko" sourcelanguage="en">
<context>
    <name>AboutDialog</name>
    <message>
        <source>About Madang</source>
        <translation>마당 정보</translation>
    </message>
    <message>
        <source>Madang</source>
        <translation>마당</translation>
    </message>
    <message>
        <source>The yard where games are played: five table games in Korean, Chinese and English.</source>
        <translation>놀이가 벌어지는 마당. 다섯 가지 테이블 게임을 한국어, 중국어, 영어로 즐기세요.</translation>
    </message>
    <message>
        <source>Made with Qt. Bridge analysis is by DDS, from Bo Haglund and Soren Hein. The Korean and Chinese texts are model-written.</source>
        <translation>Qt로 만들었습니다. 브리지 분석에는 Bo Haglund와 Soren Hein의 DDS를 씁니다. 한국어와 중국어 문구는 언어 모델이 작성했습니다.</translation>
    </message>
</context>
<context>
    <name>ArrangeDialog</name>
    <message>
        <source>Arrange your card</source>
        <translation>내 빙고판 배치</translation>
    </message>
    <message>
        <source>Your card</source>
        <translation>내 빙고판</translation>
    </message>
    <message>
        <source>&amp;Clear</source>
        <translation>지우기(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Fill the rest at random</source>
        <translation>나머지는 무작위로(&amp;F)</translation>
    </message>
    <message>
        <source>Click the cells in order, or type an entry and press Enter. Drag, or press Shift and an arrow, to swap.</source>
        <translation>칸을 차례로 클릭하거나, 숫자나 낱말을 입력하고 Enter 키를 누르세요. 끌거나 Shift와 방향키로 자리를 바꿉니다.</translation>
    </message>
</context>
<context>
    <name>AuctionDialog</name>
    <message>
        <source>The auction</source>
        <translation>비딩</translation>
    </message>
    <message>
        <source>Bidding box</source>
        <translation>비딩 박스</translation>
    </message>
    <message>
        <source>&amp;Take back</source>
        <translation>무르기(&amp;T)</translation>
    </message>
    <message>
        <source>C&amp;lear</source>
        <translation>지우기(&amp;L)</translation>
    </message>
    <message>
        <source>Let the computers &amp;finish</source>
        <translation>나머지는 컴퓨터가(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Contract</source>
        <translation>컨트랙트(&amp;C)</translation>
    </message>
    <message>
        <source>Level of the contract</source>
        <translation>컨트랙트 레벨</translation>
    </message>
    <message>
        <source>Trumps</source>
        <translation>트럼프</translation>
    </message>
    <message>
        <source>Doubling</source>
        <translation>더블 여부</translation>
    </message>
    <message>
        <source>Declarer</source>
        <translation>디클레어러</translation>
    </message>
    <message>
        <source>L&amp;ead</source>
        <translation>리드(&amp;E)</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>적용</translation>
    </message>
</context>
<context>
    <name>BiddingBox</name>
    <message>
        <source>Level %1</source>
        <translation>레벨 %1</translation>
    </message>
    <message>
        <source>A bid at this level undertakes to win %1 of the 13 tricks.</source>
        <translation>이 레벨의 비드는 13트릭 중 %1트릭을 따겠다는 약속입니다.</translation>
    </message>
    <message>
        <source>Point at any call to see what it says.</source>
        <translation>콜을 가리키면 그 뜻이 나옵니다.</translation>
    </message>
</context>
<context>
    <name>BiddingWords</name>
    <message>
        <source>Pass</source>
        <comment>a call</comment>
        <translation>패스</translation>
    </message>
    <message>
        <source>Opening bid</source>
        <comment>a call</comment>
        <translation>오프닝</translation>
    </message>
    <message>
        <source>open</source>
        <comment>the aim of a call</comment>
        <translation>오프닝합니다</translation>
    </message>
    <message>
        <source>Strong no-trumps</source>
        <comment>a call</comment>
        <translation>강한 노트럼프</translation>
    </message>
    <message>
        <source>show a strong, even hand</source>
        <comment>the aim of a call</comment>
        <translation>강한 밸런스 핸드를 알립니다</translation>
    </message>
    <message>
        <source>Weak two</source>
        <comment>a call</comment>
        <translation>위크 투</translation>
    </message>
    <message>
        <source>take away their room</source>
        <comment>the aim of a call</comment>
        <translation>상대가 비딩할 공간을 빼앗습니다</translation>
    </message>
    <message>
        <source>Pre-empt</source>
        <comment>a call</comment>
        <translation>프리엠트</translation>
    </message>
    <message>
        <source>New suit</source>
        <comment>a call</comment>
        <translation>새 무늬</translation>
    </message>
    <message>
        <source>show a suit</source>
        <comment>the aim of a call</comment>
        <translation>무늬를 알립니다</translation>
    </message>
    <message>
        <source>Jump shift</source>
        <comment>a call</comment>
        <translation>점프 시프트</translation>
    </message>
    <message>
        <source>show great strength</source>
        <comment>the aim of a call</comment>
        <translation>아주 강한 핸드를 알립니다</translation>
    </message>
    <message>
        <source>Reverse</source>
        <comment>a call</comment>
        <translation>리버스</translation>
    </message>
    <message>
        <source>show a second suit and extra strength</source>
        <comment>the aim of a call</comment>
        <translation>두 번째 무늬와 넉넉한 점수를 알립니다</translation>
    </message>
    <message>
        <source>Raise</source>
        <comment>a call</comment>
        <translation>레이즈</translation>
    </message>
    <message>
        <source>support partner</source>
        <comment>the aim of a call</comment>
        <translation>파트너의 무늬를 지지합니다</translation>
    </message>
    <message>
        <source>Limit raise</source>
        <comment>a call</comment>
        <translation>리미트 레이즈</translation>
    </message>
    <message>
        <source>support partner and invite game</source>
        <comment>the aim of a call</comment>
        <translation>파트너의 무늬를 지지하며 게임에 초대합니다</translation>
    </message>
    <message>
        <source>Pre-emptive raise</source>
        <comment>a call</comment>
        <translation>프리엠티브 레이즈</translation>
    </message>
    <message>
        <source>Long suit</source>
        <comment>a call</comment>
        <translation>긴 무늬</translation>
    </message>
    <message>
        <source>show the long suit</source>
        <comment>the aim of a call</comment>
        <translation>긴 무늬를 알립니다</translation>
    </message>
    <message>
        <source>No-trumps</source>
        <comment>a call</comment>
        <translation>노트럼프</translation>
    </message>
    <message>
        <source>show your strength</source>
        <comment>the aim of a call</comment>
        <translation>핸드가 얼마나 강한지 알립니다</translation>
    </message>
    <message>
        <source>Overcall</source>
        <comment>a call</comment>
        <translation>오버콜</translation>
    </message>
    <message>
        <source>come in</source>
        <comment>the aim of a call</comment>
        <translation>비딩에 끼어듭니다</translation>
    </message>
    <message>
        <source>Weak jump overcall</source>
        <comment>a call</comment>
        <translation>위크 점프 오버콜</translation>
    </message>
    <message>
        <source>Completes the transfer</source>
        <comment>a call</comment>
        <translation>트랜스퍼 받기</translation>
    </message>
    <message>
        <source>do as partner asks</source>
        <comment>the aim of a call</comment>
        <translation>파트너의 요청을 따릅니다</translation>
    </message>
    <message>
        <source>Preference</source>
        <comment>a call</comment>
        <translation>프리퍼런스</translation>
    </message>
    <message>
        <source>go back to partner&apos;s suit</source>
        <comment>the aim of a call</comment>
        <translation>파트너의 무늬로 돌아갑니다</translation>
    </message>
    <message>
        <source>Shows strength</source>
        <comment>a call</comment>
        <translation>강한 핸드 알리기</translation>
    </message>
    <message>
        <source>For penalties</source>
        <comment>a call</comment>
        <translation>페널티</translation>
    </message>
    <message>
        <source>play to defeat them</source>
        <comment>the aim of a call</comment>
        <translation>상대의 컨트랙트를 막으려 합니다</translation>
    </message>
    <message>
        <source>Part score</source>
        <comment>a call</comment>
        <translation>파트 스코어</translation>
    </message>
    <message>
        <source>look for the best contract</source>
        <comment>the aim of a call</comment>
        <translation>가장 좋은 컨트랙트를 찾습니다</translation>
    </message>
    <message>
        <source>Competes</source>
        <comment>a call</comment>
        <translation>경쟁</translation>
    </message>
    <message>
        <source>compete</source>
        <comment>the aim of a call</comment>
        <translation>컨트랙트를 다툽니다</translation>
    </message>
    <message>
        <source>Invitation</source>
        <comment>a call</comment>
        <translation>초대</translation>
    </message>
    <message>
        <source>invite game</source>
        <comment>the aim of a call</comment>
        <translation>게임에 초대합니다</translation>
    </message>
    <message>
        <source>Game</source>
        <comment>a call</comment>
        <translation>게임</translation>
    </message>
    <message>
        <source>go for game</source>
        <comment>the aim of a call</comment>
        <translation>게임에 도전합니다</translation>
    </message>
    <message>
        <source>Slam</source>
        <comment>a call</comment>
        <translation>슬램</translation>
    </message>
    <message>
        <source>go for slam</source>
        <comment>the aim of a call</comment>
        <translation>슬램에 도전합니다</translation>
    </message>
    <message>
        <source>Takeout double</source>
        <comment>a call</comment>
        <translation>테이크아웃 더블</translation>
    </message>
    <message>
        <source>ask for partner&apos;s best suit</source>
        <comment>the aim of a call</comment>
        <translation>파트너에게 가장 좋은 무늬를 묻습니다</translation>
    </message>
    <message>
        <source>Negative double</source>
        <comment>a call</comment>
        <translation>네거티브 더블</translation>
    </message>
    <message>
        <source>show the suits that nobody has bid</source>
        <comment>the aim of a call</comment>
        <translation>아직 나오지 않은 무늬를 알립니다</translation>
    </message>
    <message>
        <source>Slam invitation</source>
        <comment>a call</comment>
        <translation>슬램 초대</translation>
    </message>
    <message>
        <source>ask partner for slam if near the top of the range</source>
        <comment>the aim of a call</comment>
        <translation>파트너에게 점수가 최대치에 가까우면 슬램을 부르라고 합니다</translation>
    </message>
    <message>
        <source>Strong 2♣</source>
        <comment>a call</comment>
        <translation>강한 2♣</translation>
    </message>
    <message>
        <source>show a very strong hand of any shape</source>
        <comment>the aim of a call</comment>
        <translation>무늬별 장수와 상관없이 아주 강한 핸드를 알립니다</translation>
    </message>
    <message>
        <source>Waiting bid</source>
        <comment>a call</comment>
        <translation>기다리는 비드</translation>
    </message>
    <message>
        <source>wait for more from partner</source>
        <comment>the aim of a call</comment>
        <translation>파트너의 설명을 기다립니다</translation>
    </message>
    <message>
        <source>Stayman</source>
        <comment>a call</comment>
        <translation>스테이먼</translation>
    </message>
    <message>
        <source>ask for a four-card major</source>
        <comment>the aim of a call</comment>
        <translation>4장 메이저가 있는지 묻습니다</translation>
    </message>
    <message>
        <source>Answer to Stayman</source>
        <comment>a call</comment>
        <translation>스테이먼에 대한 답</translation>
    </message>
    <message>
        <source>deny a four-card major</source>
        <comment>the aim of a call</comment>
        <translation>4장 메이저가 없다고 알립니다</translation>
    </message>
    <message>
        <source>Transfer</source>
        <comment>a call</comment>
        <translation>트랜스퍼</translation>
    </message>
    <message>
        <source>have partner bid the next suit up</source>
        <comment>the aim of a call</comment>
        <translation>파트너에게 바로 위 무늬를 부르게 합니다</translation>
    </message>
    <message>
        <source>Minor-suit relay</source>
        <comment>a call</comment>
        <translation>마이너 릴레이</translation>
    </message>
    <message>
        <source>have partner bid 3♣, and stop in a long minor</source>
        <comment>the aim of a call</comment>
        <translation>파트너에게 3♣을 부르게 한 뒤 긴 마이너에서 멈춥니다</translation>
    </message>
    <message>
        <source>Jacoby 2NT</source>
        <comment>a call</comment>
        <translation>자코비 2NT</translation>
    </message>
    <message>
        <source>agree partner&apos;s major and insist on game</source>
        <comment>the aim of a call</comment>
        <translation>파트너의 메이저를 트럼프로 정하고 게임까지 갑니다</translation>
    </message>
    <message>
        <source>Short suit</source>
        <comment>a call</comment>
        <translation>짧은 무늬</translation>
    </message>
    <message>
        <source>show one card or none in that suit</source>
        <comment>the aim of a call</comment>
        <translation>그 무늬가 한 장 이하임을 알립니다</translation>
    </message>
    <message>
        <source>Jordan 2NT</source>
        <comment>a call</comment>
        <translation>조던 2NT</translation>
    </message>
    <message>
        <source>Fourth suit forcing</source>
        <comment>a call</comment>
        <translation>네 번째 무늬 포싱</translation>
    </message>
    <message>
        <source>ask partner for more</source>
        <comment>the aim of a call</comment>
        <translation>파트너에게 더 설명해 달라고 합니다</translation>
    </message>
    <message>
        <source>Cue-bid raise</source>
        <comment>a call</comment>
        <translation>큐비드 레이즈</translation>
    </message>
    <message>
        <source>show a strong raise of partner&apos;s suit</source>
        <comment>the aim of a call</comment>
        <translation>파트너의 무늬를 강하게 지지합니다</translation>
    </message>
    <message>
        <source>Cue bid</source>
        <comment>a call</comment>
        <translation>큐비드</translation>
    </message>
    <message>
        <source>show strength and ask partner for more</source>
        <comment>the aim of a call</comment>
        <translation>강한 핸드임을 알리고 파트너에게 더 설명해 달라고 합니다</translation>
    </message>
    <message>
        <source>Michaels cue bid</source>
        <comment>a call</comment>
        <translation>마이클스 큐비드</translation>
    </message>
    <message>
        <source>show two long suits, with a major</source>
        <comment>the aim of a call</comment>
        <translation>메이저를 포함한 긴 무늬 둘을 알립니다</translation>
    </message>
    <message>
        <source>Unusual 2NT</source>
        <comment>a call</comment>
        <translation>언유주얼 2NT</translation>
    </message>
    <message>
        <source>show the two lowest unbid suits</source>
        <comment>the aim of a call</comment>
        <translation>아직 나오지 않은 가장 낮은 두 무늬를 알립니다</translation>
    </message>
    <message>
        <source>Asks for the minor</source>
        <comment>a call</comment>
        <translation>마이너 묻기</translation>
    </message>
    <message>
        <source>ask for partner&apos;s minor</source>
        <comment>the aim of a call</comment>
        <translation>파트너의 마이너가 무엇인지 묻습니다</translation>
    </message>
    <message>
        <source>Asks for a feature</source>
        <comment>a call</comment>
        <translation>피처 묻기</translation>
    </message>
    <message>
        <source>ask for a high card in another suit</source>
        <comment>the aim of a call</comment>
        <translation>다른 무늬에 높은 카드가 있는지 묻습니다</translation>
    </message>
    <message>
        <source>Feature</source>
        <comment>a call</comment>
        <translation>피처</translation>
    </message>
    <message>
        <source>show a high card in that suit</source>
        <comment>the aim of a call</comment>
        <translation>그 무늬에 높은 카드가 있다고 알립니다</translation>
    </message>
    <message>
        <source>Gerber</source>
        <comment>a call</comment>
        <translation>거버</translation>
    </message>
    <message>
        <source>ask for aces</source>
        <comment>the aim of a call</comment>
        <translation>에이스 수를 묻습니다</translation>
    </message>
    <message>
        <source>Blackwood</source>
        <comment>a call</comment>
        <translation>블랙우드</translation>
    </message>
    <message>
        <source>Asks for kings</source>
        <comment>a call</comment>
        <translation>킹 묻기</translation>
    </message>
    <message>
        <source>ask for kings</source>
        <comment>the aim of a call</comment>
        <translation>킹 수를 묻습니다</translation>
    </message>
    <message>
        <source>Number of aces</source>
        <comment>a call</comment>
        <translation>에이스 수</translation>
    </message>
    <message>
        <source>answer</source>
        <comment>the aim of a call</comment>
        <translation>물음에 답합니다</translation>
    </message>
    <message>
        <source>Number of kings</source>
        <comment>a call</comment>
        <translation>킹 수</translation>
    </message>
    <message>
        <source>No agreed meaning</source>
        <comment>a call</comment>
        <translation>약속된 뜻 없음</translation>
    </message>
    <message>
        <source>Double</source>
        <comment>a call</comment>
        <translation>더블</translation>
    </message>
    <message>
        <source>Redouble</source>
        <comment>a call</comment>
        <translation>리더블</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <comment>a call and its name</comment>
        <translation>%1: %2</translation>
    </message>
    <message numerus="yes">
        <source>%n point(s)</source>
        <comment>of a hand</comment>
        <translation>
            <numerusform>%n점</numerusform>
        </translation>
    </message>
    <message>
        <source>%1+ points</source>
        <translation>%1점 이상</translation>
    </message>
    <message>
        <source>up to %1 points</source>
        <translation>%1점 이하</translation>
    </message>
    <message>
        <source>%1–%2 points</source>
        <translation>%1~%2점</translation>
    </message>
    <message numerus="yes">
        <source>%n ace(s)</source>
        <translation>
            <numerusform>에이스 %n장</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n king(s)</source>
        <translation>
            <numerusform>킹 %n장</numerusform>
        </translation>
    </message>
    <message>
        <source>no ace, or all four</source>
        <translation>에이스 0장 또는 4장</translation>
    </message>
    <message>
        <source>no king, or all four</source>
        <translation>킹 0장 또는 4장</translation>
    </message>
    <message>
        <source>about %1</source>
        <translation>대략 %1</translation>
    </message>
    <message>
        <source>balanced</source>
        <comment>a hand</comment>
        <translation>밸런스 핸드</translation>
    </message>
    <message>
        <source>%1+ %2</source>
        <comment>a suit length</comment>
        <translation>%2 %1장 이상</translation>
    </message>
    <message>
        <source>%1+ in a major</source>
        <translation>메이저 %1장 이상</translation>
    </message>
    <message>
        <source>Partner should pass.</source>
        <translation>파트너는 패스하면 됩니다.</translation>
    </message>
    <message>
        <source>Partner goes on if near the top of the range.</source>
        <translation>파트너는 점수가 앞서 알린 범위에서 높은 편이면 더 올립니다.</translation>
    </message>
    <message>
        <source>Forcing: partner must not pass.</source>
        <translation>포싱: 파트너는 패스하면 안 됩니다.</translation>
    </message>
    <message>
        <source>Neither partner may pass below game.</source>
        <translation>게임 레벨에 이를 때까지 둘 다 패스하면 안 됩니다.</translation>
    </message>
    <message>
        <source>Partner can only guess what it shows.</source>
        <translation>파트너는 뜻을 짐작할 수밖에 없습니다.</translation>
    </message>
    <message>
        <source>It is used to %1.</source>
        <translation>%1.</translation>
    </message>
    <message>
        <source>Shows %1.</source>
        <translation>뜻: %1.</translation>
    </message>
    <message>
        <source>It says nothing new.</source>
        <translation>새로 알리는 것은 없습니다.</translation>
    </message>
    <message>
        <source>%1.</source>
        <comment>a sentence</comment>
        <translation>%1.</translation>
    </message>
    <message numerus="yes">
        <source>%n card(s) in %1</source>
        <translation>
            <numerusform>%1 %n장</numerusform>
        </translation>
    </message>
    <message>
        <source>a balanced hand</source>
        <comment>in a reason</comment>
        <translation>밸런스 핸드</translation>
    </message>
    <message>
        <source>%1, so pass.</source>
        <translation>%1이므로 패스합니다.</translation>
    </message>
    <message>
        <source>%1, so %2 with %3.</source>
        <translation>%1이므로 %3 콜로 %2.</translation>
    </message>
    <message>
        <source>Together you have about %1 points and %2 cards in %3.</source>
        <translation>둘이 합쳐 대략 %1점, %3 %2장입니다.</translation>
    </message>
    <message>
        <source>Together you have about %1 points.</source>
        <translation>둘이 합쳐 대략 %1점입니다.</translation>
    </message>
    <message>
        <source>, </source>
        <comment>between facts</comment>
        <translation>, </translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <comment>facts of a hand</comment>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>tell partner of the major</source>
        <comment>the aim of a call</comment>
        <translation>4장 메이저가 있다고 알립니다</translation>
    </message>
</context>
<context>
    <name>BingoDialogs</name>
    <message>
        <source>Use this card</source>
        <translation>이 판으로 하기</translation>
    </message>
    <message>
        <source>House rule: people win a tie with computers</source>
        <translation>하우스 룰: 컴퓨터와 비기면 사람이 승리</translation>
    </message>
    <message>
        <source>Otherwise all who finish on one call share first place.</source>
        <translation>끄면 동시에 완성한 모두가 공동 1위입니다.</translation>
    </message>
    <message>
        <source>“%1” is not in the word list.</source>
        <translation>낱말 목록에 없습니다: %1</translation>
    </message>
    <message>
        <source>“%2” is not a number from 1 to %1.</source>
        <translation>1~%1 사이의 숫자가 아닙니다: %2</translation>
    </message>
    <message>
        <source>Keep these cards</source>
        <translation>이 빙고판 그대로</translation>
    </message>
    <message>
        <source>Make the cards</source>
        <translation>빙고판 만들기</translation>
    </message>
    <message>
        <source>Take turns</source>
        <translation>번갈아 가며</translation>
    </message>
    <message>
        <source>The computer will play at the Hard level instead.</source>
        <translation>컴퓨터가 대신 ‘어려움’ 난이도로 합니다.</translation>
    </message>
</context>
<context>
    <name>BingoEntry</name>
    <message>
        <source>Bingo</source>
        <translation>빙고</translation>
    </message>
    <message>
        <source>Click a number on your card, or type it and press Enter.</source>
        <translation>내 빙고판의 숫자를 클릭하거나, 입력하고 Enter 키를 누르세요.</translation>
    </message>
</context>
<context>
    <name>BingoPanel</name>
    <message>
        <source>Re&amp;match with the same cards</source>
        <translation>같은 판으로 다시 하기(&amp;M)</translation>
    </message>
    <message>
        <source>Arran&amp;ge my card…</source>
        <translation>내 빙고판 직접 배치(&amp;G)…</translation>
    </message>
    <message>
        <source>&amp;Hint</source>
        <translation>힌트(&amp;H)</translation>
    </message>
    <message>
        <source>Re&amp;view the game</source>
        <translation>복기(&amp;V)</translation>
    </message>
    <message>
        <source>Bingo for a class</source>
        <translation>우리 반 빙고</translation>
    </message>
    <message>
        <source>Look at my card</source>
        <translation>내 판 보기</translation>
    </message>
    <message>
        <source>New game…</source>
        <translation>새 게임…</translation>
    </message>
</context>
<context>
    <name>BingoPhone</name>
    <message>
        <source>Lines: %1 of %2</source>
        <translation>%1빙고 (목표 %2빙고)</translation>
    </message>
    <message>
        <source>Bingo</source>
        <translation>빙고</translation>
    </message>
    <message>
        <source>Take turns calling something from your own card. It is marked on every card that has it.</source>
        <translation>차례대로 내 빙고판에서 하나씩 부릅니다. 부른 것은 모든 판에 표시됩니다.</translation>
    </message>
    <message numerus="yes">
        <source>A line is a full row, column or diagonal. The first to have %n line(s) wins.</source>
        <translation>
            <numerusform>가로, 세로, 대각선 중 하나를 다 채우면 한 줄입니다. 먼저 %n줄을 만들면 이깁니다.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>BingoWords</name>
    <message>
        <source>It calls any number at random.</source>
        <translation>아무 숫자나 부릅니다.</translation>
    </message>
    <message>
        <source>It works on its fullest line.</source>
        <translation>가장 많이 채운 줄부터 노립니다.</translation>
    </message>
    <message>
        <source>It builds several lines at once.</source>
        <translation>여러 줄을 한꺼번에 노립니다.</translation>
    </message>
    <message>
        <source>You called %1</source>
        <translation>나: %1</translation>
    </message>
    <message>
        <source>With cards face up, it sees yours and is almost unbeatable.</source>
        <translation>판을 공개하면 내 판까지 읽기 때문에 거의 이길 수 없습니다.</translation>
    </message>
    <message>
        <source>The Expert, its hints and the review need two players whose cards hold all the same numbers or words.</source>
        <translation>고수와 힌트, 복기는 두 명이 똑같은 숫자나 낱말로 판을 채웠을 때만 쓸 수 있습니다.</translation>
    </message>
    <message>
        <source>%1 called %2</source>
        <translation>%1: %2</translation>
    </message>
    <message numerus="yes">
        <source>%1: %n line(s)</source>
        <translation>
            <numerusform>%1: %n빙고</numerusform>
        </translation>
    </message>
    <message>
        <source>Class Bingo</source>
        <translation>우리 반 빙고</translation>
    </message>
    <message numerus="yes">
        <source>With these cards, the first pupil wins after about %n call(s).</source>
        <translation>
            <numerusform>이 빙고판으로는 %n번쯤 부르면 첫 우승자가 나옵니다.</numerusform>
        </translation>
    </message>
    <message>
        <source>Bingo sets (*.bingo)</source>
        <translation>빙고 세트 (*.bingo)</translation>
    </message>
    <message>
        <source>A draw</source>
        <translation>무승부입니다</translation>
    </message>
    <message>
        <source>Bingo! You win</source>
        <translation>빙고! 이겼습니다</translation>
    </message>
    <message>
        <source>Pick a word to call.</source>
        <translation>부를 낱말을 고르세요.</translation>
    </message>
    <message>
        <source>Pick a number to call.</source>
        <translation>부를 숫자를 고르세요.</translation>
    </message>
    <message numerus="yes">
        <source>One call took them to the %n line(s) needed. More do not count.</source>
        <translation>
            <numerusform>동시에 목표인 %n빙고를 채웠습니다. 목표를 넘는 줄은 세지 않습니다.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>BoardFacts</name>
    <message>
        <source>Tricks with best play</source>
        <translation>최선의 플레이로 따는 트릭 수</translation>
    </message>
    <message>
        <source>Tricks, double dummy</source>
        <translation>더블 더미 트릭 수</translation>
    </message>
</context>
<context>
    <name>BoardFile</name>
    <message>
        <source>More than one hand is missing.</source>
        <translation>핸드가 둘 이상 빠져 있습니다.</translation>
    </message>
    <message>
        <source>The card %1 is there twice.</source>
        <translation>%1 카드가 두 번 나옵니다.</translation>
    </message>
    <message numerus="yes">
        <source>%1 has %n card(s).</source>
        <translation>
            <numerusform>%1쪽 핸드가 %n장입니다.</numerusform>
        </translation>
    </message>
    <message>
        <source>Board %1 on line %2 was skipped. %3</source>
        <translation>%2번째 줄의 %1번 보드를 건너뛰었습니다. %3</translation>
    </message>
    <message>
        <source>A file can hold at most %L1 boards.</source>
        <translation>한 파일에는 보드를 %L1개까지 담을 수 있습니다.</translation>
    </message>
    <message>
        <source>There is no complete deal in it, in PBN or LIN.</source>
        <translation>PBN이나 LIN 형식의 온전한 딜이 없습니다.</translation>
    </message>
    <message>
        <source>The deal is malformed: it needs a first seat and four hands.</source>
        <translation>딜 형식이 잘못되었습니다. 첫 자리와 네 핸드가 있어야 합니다.</translation>
    </message>
</context>
<context>
    <name>BoardWords</name>
    <message>
        <source>NS</source>
        <translation>남북</translation>
    </message>
    <message>
        <source>EW</source>
        <translation>동서</translation>
    </message>
    <message>
        <source>N</source>
        <comment>north</comment>
        <translation>북</translation>
    </message>
    <message>
        <source>E</source>
        <comment>east</comment>
        <translation>동</translation>
    </message>
    <message>
        <source>S</source>
        <comment>south</comment>
        <translation>남</translation>
    </message>
    <message>
        <source>W</source>
        <comment>west</comment>
        <translation>서</translation>
    </message>
    <message>
        <source>Par: passed out</source>
        <translation>파 컨트랙트: 모두 패스</translation>
    </message>
    <message>
        <source>%1 by %2</source>
        <translation>%2 %1</translation>
    </message>
    <message>
        <source>Par: %1 (%2 %3)</source>
        <translation>파 컨트랙트: %1 (%2 %3)</translation>
    </message>
    <message>
        <source>Pass</source>
        <translation>패스</translation>
    </message>
    <message>
        <source>Everyone passed.</source>
        <translation>네 사람 모두 패스했습니다.</translation>
    </message>
    <message numerus="yes">
        <source>Played in %1, for %n trick(s).</source>
        <translation>
            <numerusform>컨트랙트 %1, 결과 %n트릭.</numerusform>
        </translation>
    </message>
    <message>
        <source>Contract: %1.</source>
        <translation>컨트랙트: %1.</translation>
    </message>
    <message>
        <source>Lead: %1.</source>
        <translation>리드: %1.</translation>
    </message>
</context>
<context>
    <name>BridgeCoach</name>
    <message>
        <source>Lead the top of touching honours.</source>
        <translation>이어진 아너 중 가장 높은 카드를 리드합니다.</translation>
    </message>
    <message>
        <source>Lead the fourth highest of a long suit, to set up its small cards.</source>
        <translation>긴 무늬에서 네 번째로 높은 카드를 리드해, 남은 낮은 카드를 이길 카드로 만듭니다.</translation>
    </message>
    <message numerus="yes">
        <source>Draw trumps: the other side still has %n, and could ruff your winners.</source>
        <translation>
            <numerusform>트럼프 뽑기: 상대에게 아직 %n장이 있어 우리 편의 이길 카드를 러프할 수 있습니다.</numerusform>
        </translation>
    </message>
    <message>
        <source>Cash a winner: the other side has no higher %1.</source>
        <translation>이길 카드 쓰기: 상대에게 더 높은 %1 카드가 없습니다.</translation>
    </message>
    <message>
        <source>Ruff a loser: the hand opposite has no %1 left, and can trump it.</source>
        <translation>질 카드 러프하기: 맞은편 핸드에 %1 카드가 없어 트럼프로 딸 수 있습니다.</translation>
    </message>
    <message>
        <source>Lead towards the honours opposite for a finesse: it gains if the next player holds %1.</source>
        <translation>피네스를 노려 맞은편의 아너 쪽으로 리드합니다. 다음 사람에게 %1 카드가 있으면 이득입니다.</translation>
    </message>
    <message>
        <source>Finesse: only %1 is higher, and it may be in the hand that has just played.</source>
        <translation>피네스: 상대의 더 높은 카드는 %1뿐이고, 방금 낸 핸드에 있을 수 있습니다.</translation>
    </message>
    <message>
        <source>Ruff: this hand cannot follow suit, and its trump beats the cards so far.</source>
        <translation>러프: 처음 나온 무늬가 이 핸드에 없고, 이 트럼프가 지금까지 나온 카드를 이깁니다.</translation>
    </message>
    <message>
        <source>Keep a guard: %1 needs all the small cards beside it, so throw another suit.</source>
        <translation>가드 남기기: %1 카드를 지키려면 같은 무늬의 낮은 카드가 모두 필요하니 다른 무늬를 버립니다.</translation>
    </message>
    <message>
        <source>Second hand low: partner plays last, so save your high cards.</source>
        <translation>두 번째는 낮게: 파트너가 마지막에 내니 높은 카드를 아낍니다.</translation>
    </message>
    <message>
        <source>Third hand high: win the trick, or make the last player pay for it.</source>
        <translation>세 번째는 높게: 트릭을 따거나, 마지막 사람이 높은 카드를 쓰게 합니다.</translation>
    </message>
    <message>
        <source>Win the trick with the lowest card that does it.</source>
        <translation>이길 수 있는 가장 낮은 카드로 트릭을 땁니다.</translation>
    </message>
    <message>
        <source>No other card is plainly better.</source>
        <translation>뚜렷이 더 나은 카드는 없습니다.</translation>
    </message>
    <message>
        <source>Play %1.</source>
        <translation>낼 카드: %1.</translation>
    </message>
    <message numerus="yes">
        <source>%1 was no mistake by what could be seen. As the cards lay, %2 would have won %n more trick(s).</source>
        <translation>
            <numerusform>보이는 카드만으로 판단하면 %1 카드는 실수가 아닙니다. 실제 배치에서는 %2 카드를 냈다면 %n트릭을 더 땄을 것입니다.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 cost %n trick(s), and %2 was better.</source>
        <translation>
            <numerusform>%1 카드로 %n트릭을 잃었습니다. %2 카드가 더 좋았습니다.</numerusform>
        </translation>
    </message>
    <message>
        <source>Right!</source>
        <translation>맞았습니다!</translation>
    </message>
    <message>
        <source>That is possible too</source>
        <translation>그것도 가능합니다</translation>
    </message>
    <message>
        <source>Not by the system</source>
        <translation>시스템과 다릅니다</translation>
    </message>
    <message>
        <source>%1 fits this hand, but the computer would choose otherwise.</source>
        <translation>%1 콜도 이 핸드에 맞지만 컴퓨터라면 다르게 합니다.</translation>
    </message>
    <message>
        <source>%1 is not the system&apos;s call with this hand.</source>
        <translation>이 핸드로는 %1 콜을 하지 않습니다.</translation>
    </message>
    <message>
        <source>%1 shows %2, and is not the system&apos;s call with this hand.</source>
        <translation>%1 콜의 뜻은 %2입니다. 이 핸드로는 그 콜을 하지 않습니다.</translation>
    </message>
    <message>
        <source>has only passed</source>
        <translation>패스만 함</translation>
    </message>
    <message>
        <source>%1 or more cards in %2 together.</source>
        <translation>둘이 합쳐 %2 %1장 이상입니다.</translation>
    </message>
    <message>
        <source>No suit of eight cards together is known yet.</source>
        <translation>합쳐서 8장인 무늬는 아직 찾지 못했습니다.</translation>
    </message>
    <message>
        <source>Openings</source>
        <translation>오프닝</translation>
    </message>
    <message>
        <source>Responses to a suit</source>
        <translation>무늬 오프닝에 대한 응답</translation>
    </message>
    <message>
        <source>Opener&apos;s second call</source>
        <translation>오프너의 리비드</translation>
    </message>
    <message>
        <source>Stayman</source>
        <translation>스테이먼</translation>
    </message>
    <message>
        <source>Transfers</source>
        <translation>트랜스퍼</translation>
    </message>
    <message>
        <source>Weak twos and pre-empts</source>
        <translation>위크 투와 프리엠트</translation>
    </message>
    <message>
        <source>Overcalls</source>
        <translation>오버콜</translation>
    </message>
    <message>
        <source>Doubles</source>
        <comment>in bridge</comment>
        <translation>더블</translation>
    </message>
    <message numerus="yes">
        <source>It was a best card in %1 of %n trial deal(s) of the cards that you cannot see.</source>
        <translation>
            <numerusform>안 보이는 카드를 %n가지로 나눠 보니 그중 %1가지에서 가장 좋은 카드였습니다.</numerusform>
        </translation>
    </message>
    <message>
        <source>A bid names trumps and tricks past six: 1♥ offers seven tricks with ♥ as trumps. The highest bid is played.</source>
        <translation>비드의 무늬는 트럼프, 숫자에 6을 더하면 딸 트릭 수입니다. 1♥는 ♥를 트럼프로 7트릭을 따겠다는 뜻입니다. 가장 높은 비드로 플레이합니다.</translation>
    </message>
    <message>
        <source>Each call also tells partner about your hand, by a system of agreed meanings. Point at one to read it.</source>
        <translation>콜은 약속된 뜻(시스템)에 따라 파트너에게 내 핸드도 알려 줍니다. 콜을 가리키면 그 뜻이 나옵니다.</translation>
    </message>
    <message>
        <source>A side with red names is vulnerable: it scores more for a game, and pays more for failing.</source>
        <translation>이름이 빨간 편은 벌너러블(벌)입니다. 게임 컨트랙트에 성공하면 점수를 더 받고, 실패하면 더 잃습니다.</translation>
    </message>
    <message>
        <source>The difference between the two tables&apos; scores becomes IMPs: 1 for 20 points, 5 for 170, 11 for 500, and at most 24.</source>
        <translation>두 테이블의 점수 차이는 IMP로 바뀝니다. 20점은 1, 170점은 5, 500점은 11이고 최대 24입니다.</translation>
    </message>
</context>
<context>
    <name>BridgeEntry</name>
    <message>
        <source>Bridge</source>
        <translation>브리지</translation>
    </message>
    <message>
        <source>Bridge boards (*.pbn *.lin)</source>
        <translation>브리지 보드 (*.pbn *.lin)</translation>
    </message>
    <message>
        <source>Boards dealt</source>
        <translation>돌린 보드</translation>
    </message>
    <message numerus="yes">
        <source>%n set(s) dealt</source>
        <translation>
            <numerusform>세트 %n개를 돌림</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n board(s) dealt to conditions</source>
        <translation>
            <numerusform>조건에 맞춰 돌린 보드 %n개</numerusform>
        </translation>
    </message>
    <message>
        <source>Matches</source>
        <translation>매치</translation>
    </message>
    <message>
        <source>Choose a way to play, or drop a PBN or LIN file here. Space deals.</source>
        <translation>플레이 방식을 고르거나 PBN, LIN 파일을 끌어다 놓으세요. Space 키로 카드를 돌립니다.</translation>
    </message>
</context>
<context>
    <name>BridgePanel</name>
    <message>
        <source>Stop</source>
        <translation>중지</translation>
    </message>
    <message>
        <source>&amp;Previous board</source>
        <translation>이전 보드(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Next board</source>
        <translation>다음 보드(&amp;N)</translation>
    </message>
    <message>
        <source>Double-dummy &amp;analysis</source>
        <translation>더블 더미 분석(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Hide hands</source>
        <translation>핸드 가리기(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Letters in place of symbols</source>
        <translation>기호 대신 글자로 표시(&amp;L)</translation>
    </message>
    <message>
        <source>Chart of th&amp;e set…</source>
        <translation>세트 그래프(&amp;E)…</translation>
    </message>
    <message>
        <source>&amp;Save as…</source>
        <translation>다른 이름으로 저장(&amp;S)…</translation>
    </message>
    <message>
        <source>US &amp;Letter paper, not A4</source>
        <translation>A4 대신 레터 용지(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Copy board as text</source>
        <translation>보드를 텍스트로 복사(&amp;C)</translation>
    </message>
    <message>
        <source>Copy board as P&amp;BN</source>
        <translation>보드를 PBN으로 복사(&amp;B)</translation>
    </message>
    <message>
        <source>New set…</source>
        <translation>새 세트…</translation>
    </message>
    <message>
        <source>&amp;Deal a new set like the last</source>
        <translation>같은 조건으로 새 세트 딜(&amp;D)</translation>
    </message>
    <message>
        <source>New &amp;set…</source>
        <translation>새 세트(&amp;S)…</translation>
    </message>
    <message>
        <source>Deal &amp;more boards…</source>
        <translation>보드 더 만들기(&amp;M)…</translation>
    </message>
    <message>
        <source>Add boards from the clip&amp;board</source>
        <translation>클립보드의 보드 추가(&amp;B)</translation>
    </message>
    <message>
        <source>Add boards from a &amp;file…</source>
        <translation>파일의 보드 추가(&amp;F)…</translation>
    </message>
    <message>
        <source>&amp;Note, dealer, event and date…</source>
        <translation>메모, 딜러, 대회명, 날짜(&amp;N)…</translation>
    </message>
    <message>
        <source>&amp;Swap two cards</source>
        <translation>카드 두 장 맞바꾸기(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Turn this board clockwise</source>
        <translation>이 보드를 시계 방향으로 회전(&amp;T)</translation>
    </message>
    <message>
        <source>Rede&amp;al this board</source>
        <translation>이 보드만 다시 딜(&amp;A)</translation>
    </message>
    <message>
        <source>M&amp;ove it up</source>
        <translation>위로 옮기기(&amp;O)</translation>
    </message>
    <message>
        <source>Move it do&amp;wn</source>
        <translation>아래로 옮기기(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Delete this board</source>
        <translation>이 보드 지우기(&amp;D)</translation>
    </message>
    <message>
        <source>Renu&amp;mber from 1</source>
        <translation>1번부터 번호 다시 매기기(&amp;M)</translation>
    </message>
    <message>
        <source>Sa&amp;ve</source>
        <translation>저장(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Print…</source>
        <translation>인쇄(&amp;P)…</translation>
    </message>
    <message>
        <source>Save as P&amp;DF…</source>
        <translation>PDF로 저장(&amp;D)…</translation>
    </message>
    <message>
        <source>&amp;Paste as a new set</source>
        <translation>새 세트로 붙여넣기(&amp;P)</translation>
    </message>
    <message>
        <source>Play as…</source>
        <translation>플레이 방식…</translation>
    </message>
    <message>
        <source>Pla&amp;y this board</source>
        <translation>이 보드 플레이(&amp;Y)</translation>
    </message>
    <message>
        <source>Review the play</source>
        <translation>플레이 복기</translation>
    </message>
    <message>
        <source>&amp;Review the play</source>
        <translation>플레이 복기(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Other ways to play…</source>
        <translation>다른 플레이 방식(&amp;O)…</translation>
    </message>
    <message>
        <source>Auction, contract and &amp;lead…</source>
        <translation>비딩, 컨트랙트, 리드(&amp;L)…</translation>
    </message>
    <message>
        <source>F&amp;ill in all the auctions</source>
        <translation>비딩 모두 채우기(&amp;I)</translation>
    </message>
    <message>
        <source>Save for a dealing &amp;machine…</source>
        <translation>딜링 머신용으로 저장(&amp;M)…</translation>
    </message>
    <message>
        <source>Rotate the boards, so that &amp;every seat gets to be declarer</source>
        <translation>모두 디클레어러가 되도록 보드마다 자리 회전(&amp;E)</translation>
    </message>
</context>
<context>
    <name>BridgePhone</name>
    <message>
        <source>The side with more points chooses trumps, and how many tricks it aims for.</source>
        <translation>점수가 많은 편이 트럼프와 목표 트릭 수를 정합니다.</translation>
    </message>
    <message>
        <source>Bid to name trumps and how many tricks past six your side will take. Three passes end the bidding.</source>
        <translation>비드로 트럼프와, 우리 편이 6트릭보다 몇 트릭 더 딸지를 말합니다. 세 번 이어 패스하면 비딩이 끝납니다.</translation>
    </message>
    <message>
        <source>A trick is one card from each player. Follow suit if you can. The highest trump wins it, or else the highest card of the suit led.</source>
        <translation>한 사람이 한 장씩 내면 한 트릭입니다. 같은 무늬가 있으면 꼭 냅니다. 가장 높은 트럼프가, 트럼프가 없으면 처음 나온 무늬의 가장 높은 카드가 이깁니다.</translation>
    </message>
    <message>
        <source>Your partner sits opposite. Declarer also plays the partner&apos;s open hand, called dummy.</source>
        <translation>파트너는 맞은편에 앉습니다. 디클레어러는 파트너가 펼쳐 놓은 핸드(더미)의 카드도 대신 냅니다.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <comment>a part of a score</comment>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Your hand</source>
        <translation>내 핸드</translation>
    </message>
    <message>
        <source>The auction</source>
        <translation>비딩</translation>
    </message>
    <message>
        <source>Last trick</source>
        <translation>지난 트릭</translation>
    </message>
    <message>
        <source>This trick</source>
        <translation>이번 트릭</translation>
    </message>
    <message>
        <source>Bid %1</source>
        <translation>%1 비드</translation>
    </message>
    <message>
        <source>Play %1</source>
        <translation>%1 내기</translation>
    </message>
    <message>
        <source>Pick a card</source>
        <translation>카드를 고르세요</translation>
    </message>
    <message numerus="yes">
        <source>%n trick(s)</source>
        <translation>
            <numerusform>%n트릭</numerusform>
        </translation>
    </message>
    <message>
        <source>Pick a contract</source>
        <translation>컨트랙트를 고르세요</translation>
    </message>
</context>
<context>
    <name>BridgeStage</name>
    <message>
        <source>Edit</source>
        <comment>button</comment>
        <translation>편집</translation>
    </message>
    <message>
        <source>Boards</source>
        <translation>보드</translation>
    </message>
    <message>
        <source>+ Add boards</source>
        <translation>+ 보드 추가</translation>
    </message>
    <message>
        <source>Bridge table</source>
        <translation>브리지 테이블</translation>
    </message>
    <message>
        <source>Ways to play</source>
        <translation>플레이 방식</translation>
    </message>
</context>
<context>
    <name>BriefWords</name>
    <message>
        <source>exactly %1</source>
        <translation>정확히 %1</translation>
    </message>
    <message>
        <source>at least %1</source>
        <translation>최소 %1</translation>
    </message>
    <message>
        <source>at most %1</source>
        <translation>최대 %1</translation>
    </message>
    <message>
        <source>%1–%2</source>
        <translation>%1~%2</translation>
    </message>
    <message>
        <source>%1 points</source>
        <translation>%1점</translation>
    </message>
    <message>
        <source>a balanced hand</source>
        <translation>밸런스 핸드</translation>
    </message>
    <message>
        <source>%1 cards in %2</source>
        <translation>%2 %1장</translation>
    </message>
    <message>
        <source>%1 cards in a major</source>
        <translation>메이저 무늬 하나가 %1장</translation>
    </message>
    <message>
        <source>%1 cards in a minor</source>
        <translation>마이너 무늬 하나가 %1장</translation>
    </message>
    <message>
        <source>any cards</source>
        <translation>아무 카드</translation>
    </message>
    <message>
        <source>%1, or else %2</source>
        <translation>%1, 또는 %2</translation>
    </message>
    <message>
        <source>%1 have %2 between them.</source>
        <translation>%1 합계: %2.</translation>
    </message>
    <message>
        <source>%1 has %2.</source>
        <translation>%1: %2.</translation>
    </message>
    <message>
        <source>%1 is the dealer.</source>
        <translation>딜러: %1.</translation>
    </message>
    <message>
        <source>a good suit in %1</source>
        <translation>좋은 %1 무늬</translation>
    </message>
    <message>
        <source>The computers begin %1.</source>
        <translation>컴퓨터의 비딩 시작: %1.</translation>
    </message>
</context>
<context>
    <name>CalendarDialog</name>
    <message>
        <source>Puzzle of the day</source>
        <translation>일일 퍼즐</translation>
    </message>
    <message>
        <source>Days</source>
        <translation>날짜</translation>
    </message>
    <message>
        <source>&amp;Copy result</source>
        <translation>결과 복사(&amp;C)</translation>
    </message>
    <message>
        <source>Previous month</source>
        <translation>이전 달</translation>
    </message>
    <message>
        <source>Next month</source>
        <translation>다음 달</translation>
    </message>
</context>
<context>
    <name>CardCheck</name>
    <message>
        <source>Check a card</source>
        <translation>빙고판 확인</translation>
    </message>
    <message>
        <source>No.</source>
        <translation>번호</translation>
    </message>
    <message>
        <source>Card number</source>
        <translation>빙고판 번호</translation>
    </message>
    <message>
        <source>Bingo so far</source>
        <translation>빙고 성공</translation>
    </message>
</context>
<context>
    <name>CardForm</name>
    <message>
        <source>Card si&amp;ze</source>
        <translation>판 크기(&amp;Z)</translation>
    </message>
    <message>
        <source>&amp;Lines to win</source>
        <translation>목표 줄 수(&amp;L)</translation>
    </message>
    <message>
        <source>Fill &amp;with</source>
        <translation>채울 것(&amp;W)</translation>
    </message>
    <message>
        <source>Numbers from 1 to</source>
        <translation>숫자: 1부터</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>낱말</translation>
    </message>
    <message>
        <source>Highest number</source>
        <translation>가장 큰 숫자</translation>
    </message>
</context>
<context>
    <name>CardOnPhone</name>
    <message>
        <source>Called so far: %1</source>
        <translation>지금까지 부른 것: %1개</translation>
    </message>
</context>
<context>
    <name>CardSheets</name>
    <message>
        <source>Write a different number from 1 to %1 in each cell.</source>
        <translation>칸마다 1~%1 가운데 서로 다른 숫자를 쓰세요.</translation>
    </message>
    <message>
        <source>No. %1</source>
        <translation>%1번</translation>
    </message>
    <message numerus="yes">
        <source>%n line(s) to win</source>
        <translation>
            <numerusform>%n빙고면 승리</numerusform>
        </translation>
    </message>
    <message>
        <source>Name: ______________</source>
        <translation>이름: ______________</translation>
    </message>
    <message>
        <source>Call sheet: %1</source>
        <translation>진행자용 목록: %1</translation>
    </message>
    <message>
        <source>Word list: %1</source>
        <translation>낱말 목록: %1</translation>
    </message>
</context>
<context>
    <name>CellEditing</name>
    <message>
        <source>Copied. Select a cell, and paste it there.</source>
        <translation>복사했습니다. 칸을 고르고 붙여 넣으세요.</translation>
    </message>
    <message>
        <source>This map has no room for that.</source>
        <translation>이 맵에는 그만한 자리가 없습니다.</translation>
    </message>
</context>
<context>
    <name>Cells</name>
    <message>
        <source>Empty</source>
        <translation>빈칸</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>벽</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>초록 말</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>빨간 말</translation>
    </message>
    <message>
        <source>Hole</source>
        <translation>구멍</translation>
    </message>
    <message>
        <source>Row %1, column %2: %3</source>
        <translation>%1행 %2열: %3</translation>
    </message>
</context>
<context>
    <name>Characters</name>
    <message>
        <source>Cat</source>
        <translation>고양이</translation>
    </message>
    <message>
        <source>Bear</source>
        <translation>곰</translation>
    </message>
    <message>
        <source>Owl</source>
        <translation>부엉이</translation>
    </message>
    <message>
        <source>Rabbit</source>
        <translation>토끼</translation>
    </message>
    <message>
        <source>Robot</source>
        <translation>로봇</translation>
    </message>
    <message>
        <source>Frog</source>
        <translation>개구리</translation>
    </message>
    <message>
        <source>Fox</source>
        <translation>여우</translation>
    </message>
    <message>
        <source>Pig</source>
        <translation>돼지</translation>
    </message>
    <message>
        <source>Chick</source>
        <translation>병아리</translation>
    </message>
    <message>
        <source>Elephant</source>
        <translation>코끼리</translation>
    </message>
    <message>
        <source>Penguin</source>
        <translation>펭귄</translation>
    </message>
    <message>
        <source>Sheep</source>
        <translation>양</translation>
    </message>
</context>
<context>
    <name>CheckWords</name>
    <message numerus="yes">
        <source>%1 (%n pupil(s))</source>
        <translation>
            <numerusform>%1(%n명)</numerusform>
        </translation>
    </message>
    <message>
        <source>none</source>
        <translation>없음</translation>
    </message>
    <message>
        <source>There is no card %1.</source>
        <translation>%1번 판은 없습니다.</translation>
    </message>
    <message numerus="yes">
        <source>Card %1: Bingo! It won after %n call(s).</source>
        <translation>
            <numerusform>%1번 판: 빙고! %n번째로 불렀을 때 완성했습니다.</numerusform>
        </translation>
    </message>
    <message>
        <source>Card %1: show the answer to this clue first.</source>
        <translation>%1번 판: 먼저 이 문제의 답을 보여 주세요.</translation>
    </message>
    <message numerus="yes">
        <source>Card %1: not yet. It has %n line(s) of %2.</source>
        <translation>
            <numerusform>%1번 판: 아직입니다. 목표 %2줄 중 %n줄을 완성했습니다.</numerusform>
        </translation>
    </message>
    <message>
        <source>Not started</source>
        <translation>시작 전</translation>
    </message>
    <message>
        <source>Call %1 of %2</source>
        <comment>for a class</comment>
        <translation>%2개 중 %1번째</translation>
    </message>
    <message numerus="yes">
        <source>%n line(s) to win</source>
        <translation>
            <numerusform>%n빙고면 승리</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n call(s) from Bingo</source>
        <translation>
            <numerusform>빙고까지 %n개</numerusform>
        </translation>
    </message>
    <message>
        <source>Bingo!</source>
        <translation>빙고!</translation>
    </message>
    <message>
        <source>Has Bingo, but has not said so</source>
        <translation>빙고인데 아직 외치지 않음</translation>
    </message>
    <message>
        <source>Most often missed: %1</source>
        <translation>가장 많이 놓친 것: %1</translation>
    </message>
    <message>
        <source>Most often marked wrongly: %1</source>
        <translation>가장 많이 잘못 표시한 것: %1</translation>
    </message>
</context>
<context>
    <name>ClassDialog</name>
    <message>
        <source>Bingo for a class</source>
        <translation>우리 반 빙고</translation>
    </message>
    <message>
        <source>Give it a title</source>
        <translation>제목을 지어 주세요</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>제목</translation>
    </message>
    <message>
        <source>&amp;Number of cards</source>
        <translation>빙고판 수(&amp;N)</translation>
    </message>
    <message>
        <source>F&amp;ree centre</source>
        <translation>가운데 칸 공짜(&amp;R)</translation>
    </message>
</context>
<context>
    <name>ClassPage</name>
    <message>
        <source>The call</source>
        <translation>부른 것</translation>
    </message>
    <message>
        <source>Print the cards…</source>
        <translation>빙고판 인쇄…</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>저장</translation>
    </message>
    <message>
        <source>New round</source>
        <translation>새로 시작</translation>
    </message>
    <message>
        <source>Change the set…</source>
        <translation>세트 바꾸기…</translation>
    </message>
    <message>
        <source>Back to the table</source>
        <translation>대결로 돌아가기</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>저장(&amp;S)</translation>
    </message>
    <message>
        <source>Save &amp;as…</source>
        <translation>다른 이름으로 저장(&amp;A)…</translation>
    </message>
    <message>
        <source>&amp;Print, or save as PDF…</source>
        <translation>인쇄 또는 PDF로 저장(&amp;P)…</translation>
    </message>
    <message>
        <source>Start the show</source>
        <translation>전체 화면으로 진행</translation>
    </message>
    <message>
        <source>The class…</source>
        <translation>학생 목록…</translation>
    </message>
</context>
<context>
    <name>CoachWords</name>
    <message>
        <source>row %1</source>
        <translation>가로 %1번째 줄</translation>
    </message>
    <message>
        <source>column %1</source>
        <translation>세로 %1번째 줄</translation>
    </message>
    <message>
        <source>a diagonal</source>
        <translation>대각선 한 줄</translation>
    </message>
    <message numerus="yes">
        <source>%n line(s)</source>
        <comment>that a call makes</comment>
        <translation>
            <numerusform>%n줄</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 finishes %2 for %3.</source>
        <translation>‘%1’ 쪽을 부르면 %3의 빙고판에서 %2이 완성됩니다.</translation>
    </message>
    <message>
        <source>%1 wins the game at once.</source>
        <translation>‘%1’ 쪽을 부르면 바로 이깁니다.</translation>
    </message>
    <message>
        <source>%1 forces %2 to call %3. Any other call loses.</source>
        <translation>‘%1’ 쪽을 부르면 %2에게는 ‘%3’ 하나만 남습니다. 다른 것을 부르면 집니다.</translation>
    </message>
    <message>
        <source>It finishes no line for %1, and brings none within one call.</source>
        <translation>%1에게는 완성되는 줄도, 한 칸만 남는 줄도 생기지 않습니다.</translation>
    </message>
    <message>
        <source>%1 wins the game for %2.</source>
        <translation>‘%1’ 쪽을 부르면 그대로 %2의 승리입니다.</translation>
    </message>
    <message>
        <source>%1 lets %2 win by calling %3.</source>
        <translation>‘%1’ 쪽을 부르면 다음에 ‘%3’ 하나로 %2의 승리가 됩니다.</translation>
    </message>
    <message>
        <source>Best call: %1.</source>
        <translation>추천: %1.</translation>
    </message>
    <message>
        <source>The other side wins unless they make a mistake.</source>
        <translation>상대가 실수하지 않으면 내가 집니다. 그래도 끝까지 해 보세요.</translation>
    </message>
    <message>
        <source>With best play, you cannot lose.</source>
        <translation>끝까지 실수하지 않으면 지지 않습니다.</translation>
    </message>
    <message>
        <source>You will win if you make no mistakes.</source>
        <translation>끝까지 실수하지 않으면 이깁니다.</translation>
    </message>
    <message numerus="yes">
        <source>You need about %n more call(s).</source>
        <translation>
            <numerusform>앞으로 %n번쯤 더 부르면 완성됩니다.</numerusform>
        </translation>
    </message>
    <message>
        <source>A win slipped away</source>
        <translation>이길 수 있었습니다</translation>
    </message>
    <message>
        <source>A draw slipped away</source>
        <translation>비길 수 있었습니다</translation>
    </message>
    <message>
        <source>Already lost</source>
        <translation>이미 진 상황</translation>
    </message>
    <message>
        <source>Still level</source>
        <translation>아직 팽팽합니다</translation>
    </message>
    <message>
        <source>Still winning</source>
        <translation>아직 이기고 있습니다</translation>
    </message>
    <message>
        <source>No short reason sets these two calls apart. Step through both rows under the cards to see how each goes on.</source>
        <translation>두 수의 차이를 짧게 말하기는 어렵습니다. 판 아래의 두 줄을 하나씩 따라가 보세요.</translation>
    </message>
    <message>
        <source>Against best play, no call could have saved the game for %2 here, not %1 either.</source>
        <translation>상대가 실수하지 않으면, ‘%1’ 말고 무엇을 불러도 %2의 패배입니다.</translation>
    </message>
    <message>
        <source>After %1, best play still gives %2 a draw.</source>
        <translation>‘%1’ 뒤에도 실수만 없으면 %2에게는 비길 길이 있습니다.</translation>
    </message>
    <message>
        <source>After %1, best play still gives %2 a win.</source>
        <translation>‘%1’ 뒤에도 실수만 없으면 %2의 승리입니다.</translation>
    </message>
    <message>
        <source>Better: %1</source>
        <translation>더 좋은 수: %1</translation>
    </message>
    <message>
        <source>You called %1</source>
        <translation>나: %1</translation>
    </message>
    <message>
        <source>%1 called %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>A draw, with best play</source>
        <translation>서로 최선이면 무승부</translation>
    </message>
    <message>
        <source>A win for %1, with best play</source>
        <translation>서로 최선이면 %1의 승리</translation>
    </message>
    <message>
        <source>%1 finishes none.</source>
        <translation>‘%1’ 쪽은 한 줄도 완성하지 않습니다.</translation>
    </message>
    <message>
        <source>%1 finishes only %2.</source>
        <translation>‘%1’ 쪽은 %2줄만 완성합니다.</translation>
    </message>
    <message numerus="yes">
        <source>%1 leaves %2 just %n call(s) short for %3.</source>
        <translation>
            <numerusform>‘%1’ 쪽을 부르면 %3의 빙고판에서 %2이 완성까지 %n칸 남습니다.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 does that for none.</source>
        <translation>‘%1’ 쪽은 그런 줄을 만들지 않습니다.</translation>
    </message>
    <message>
        <source>%1 does that for only %2.</source>
        <translation>‘%1’ 쪽은 그런 줄을 %2줄만 만듭니다.</translation>
    </message>
</context>
<context>
    <name>Conditions</name>
    <message>
        <source>No hand meets all the conditions for %1.</source>
        <translation>%1쪽 조건을 모두 만족하는 핸드가 없습니다.</translation>
    </message>
    <message>
        <source>The hands need at least %1 HCP between them, and the pack has 40.</source>
        <translation>네 핸드를 합쳐 최소 %1 HCP가 필요한데, 전체는 40 HCP입니다.</translation>
    </message>
    <message>
        <source>The hands may have at most %1 HCP between them, and the pack has 40.</source>
        <translation>네 핸드를 합쳐 최대 %1 HCP인데, 전체는 40 HCP입니다.</translation>
    </message>
    <message>
        <source>%1: the hands need at least %2 between them, and there are 13.</source>
        <translation>%1: 네 핸드를 합쳐 최소 %2장이 필요한데, 13장뿐입니다.</translation>
    </message>
    <message>
        <source>%1: the hands may have at most %2 between them, and there are 13.</source>
        <translation>%1: 네 핸드를 합쳐 최대 %2장인데, 전체는 13장입니다.</translation>
    </message>
    <message>
        <source>No deal meets all these conditions together.</source>
        <translation>이 조건을 한꺼번에 만족하는 딜이 없습니다.</translation>
    </message>
    <message>
        <source>North</source>
        <translation>북</translation>
    </message>
    <message>
        <source>East</source>
        <translation>동</translation>
    </message>
    <message>
        <source>South</source>
        <translation>남</translation>
    </message>
    <message>
        <source>West</source>
        <translation>서</translation>
    </message>
    <message>
        <source>Spades</source>
        <translation>스페이드</translation>
    </message>
    <message>
        <source>Hearts</source>
        <translation>하트</translation>
    </message>
    <message>
        <source>Diamonds</source>
        <translation>다이아몬드</translation>
    </message>
    <message>
        <source>Clubs</source>
        <translation>클럽</translation>
    </message>
    <message>
        <source>The card %1 is required in two different hands.</source>
        <translation>두 핸드의 필수 카드가 겹칩니다: %1</translation>
    </message>
    <message>
        <source>No two hands meet all the conditions for %1.</source>
        <translation>%1쪽 조건을 모두 만족하는 두 핸드는 없습니다.</translation>
    </message>
    <message>
        <source>North–South</source>
        <translation>남북</translation>
    </message>
    <message>
        <source>East–West</source>
        <translation>동서</translation>
    </message>
    <message>
        <source>The computers never make call %1 of this auction, which is %2.</source>
        <translation>컴퓨터는 이 비딩의 %1번째 콜(%2)을 하지 않습니다.</translation>
    </message>
    <message>
        <source>Call %1 of this auction, which is %2, does not go with the other conditions.</source>
        <translation>이 비딩의 %1번째 콜(%2)은 다른 조건과 맞지 않습니다.</translation>
    </message>
</context>
<context>
    <name>DealDialog</name>
    <message>
        <source>&amp;Boards</source>
        <translation>보드 수(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Event</source>
        <translation>대회 이름(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Seed</source>
        <translation>시드(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Recipe</source>
        <translation>수업 주제(&amp;R)</translation>
    </message>
    <message>
        <source>Your own conditions</source>
        <translation>직접 정한 조건</translation>
    </message>
    <message>
        <source>&amp;Keep as a recipe…</source>
        <translation>내 주제로 보관(&amp;K)…</translation>
    </message>
    <message>
        <source>&amp;Forget this recipe</source>
        <translation>이 주제 지우기(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Dealer</source>
        <translation>딜러(&amp;D)</translation>
    </message>
    <message>
        <source>Each in turn</source>
        <translation>돌아가며</translation>
    </message>
    <message>
        <source>None</source>
        <comment>no seed</comment>
        <translation>없음</translation>
    </message>
    <message>
        <source>Write 4, 15-17 or 8+, and leave the rest empty. A major is ♠ or ♥, and a minor ♦ or ♣. A good suit has two of the top three cards, or three of the top five. In “Must hold”, x is any card from 2 to 9: AKxx.Q.. is four spades and the ♥Q.</source>
        <translation>4, 15-17, 8+처럼 쓰고 나머지는 비워 두세요. 메이저는 ♠나 ♥, 마이너는 ♦나 ♣입니다. 좋은 무늬는 가장 높은 석 장 중 두 장이나 다섯 장 중 석 장이 있는 무늬입니다. ‘필수 카드’에서 x는 2~9 중 아무 카드입니다. AKxx.Q..는 ♠ 넉 장과 ♥Q입니다.</translation>
    </message>
    <message>
        <source>Deal to an &amp;auction…</source>
        <translation>비딩에 맞춰 만들기(&amp;A)…</translation>
    </message>
    <message>
        <source>&amp;Quiet opponents</source>
        <translation>상대는 조용히(&amp;Q)</translation>
    </message>
</context>
<context>
    <name>DetailsDialog</name>
    <message>
        <source>&amp;Note for this board</source>
        <translation>이 보드의 메모(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Dealer</source>
        <translation>딜러(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Vulnerability</source>
        <translation>벌너러빌리티(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Event</source>
        <translation>대회 이름(&amp;E)</translation>
    </message>
    <message>
        <source>Da&amp;te</source>
        <translation>날짜(&amp;T)</translation>
    </message>
    <message>
        <source>Give &amp;all boards this event and date</source>
        <translation>모든 보드에 이 대회명과 날짜 쓰기(&amp;A)</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>적용</translation>
    </message>
    <message>
        <source>Write the date as year, month and day, such as 2026.12.25.</source>
        <translation>날짜는 2026.12.25처럼 연, 월, 일 순서로 쓰세요.</translation>
    </message>
</context>
<context>
    <name>DiagramWords</name>
    <message>
        <source>Board %1</source>
        <translation>보드 %1</translation>
    </message>
    <message>
        <source>Dealer %1</source>
        <translation>딜러: %1</translation>
    </message>
    <message>
        <source>None vulnerable</source>
        <translation>양쪽 넌벌</translation>
    </message>
    <message>
        <source>NS vulnerable</source>
        <translation>남북 벌</translation>
    </message>
    <message>
        <source>EW vulnerable</source>
        <translation>동서 벌</translation>
    </message>
    <message>
        <source>Both vulnerable</source>
        <translation>양쪽 벌</translation>
    </message>
</context>
<context>
    <name>Dialogs</name>
    <message>
        <source>Madang</source>
        <translation>마당</translation>
    </message>
</context>
<context>
    <name>DiceEntry</name>
    <message>
        <source>Bluff Dice</source>
        <translation>거짓말 주사위</translation>
    </message>
    <message>
        <source>Claim your roll, or bluff. Choose with the arrows or digits, then press Enter.</source>
        <translation>사실대로 선언해도, 거짓말을 해도 됩니다. 방향키나 숫자로 고르고 Enter 키를 누르세요.</translation>
    </message>
</context>
<context>
    <name>DicePanel</name>
    <message>
        <source>Points, in the order of play</source>
        <translation>점수(진행 순서대로)</translation>
    </message>
    <message>
        <source>New game…</source>
        <translation>새 게임…</translation>
    </message>
    <message>
        <source>&amp;Hint</source>
        <translation>힌트(&amp;H)</translation>
    </message>
</context>
<context>
    <name>DicePhone</name>
    <message>
        <source>Your claim</source>
        <translation>선언할 차례</translation>
    </message>
    <message>
        <source>Hold to look</source>
        <translation>누르고 있으면 보입니다</translation>
    </message>
    <message>
        <source>Claim %1</source>
        <translation>%1 선언</translation>
    </message>
    <message>
        <source>Pick a claim</source>
        <translation>값을 고르세요</translation>
    </message>
    <message>
        <source>Chance to reach %1: %2 in 36</source>
        <translation>%1 이상이 나올 확률 %2/36</translation>
    </message>
    <message>
        <source>Believe, and roll</source>
        <translation>믿고 굴리기</translation>
    </message>
    <message>
        <source>The game ends after round %1, or when someone has fewer than 2 points.</source>
        <translation>%1라운드가 끝나거나 누군가 2점보다 적어지면 게임이 끝납니다.</translation>
    </message>
    <message>
        <source>The game ends when someone has fewer than 2 points.</source>
        <translation>누군가 2점보다 적어지면 게임이 끝납니다.</translation>
    </message>
    <message>
        <source>Bluff Dice · round %1 of %2</source>
        <translation>거짓말 주사위 · %1/%2라운드</translation>
    </message>
    <message>
        <source>Bluff Dice · round %1</source>
        <translation>거짓말 주사위 · %1라운드</translation>
    </message>
    <message>
        <source>Roll two dice in secret, and claim any value, true or not. The higher die is the tens: 3 and 4 make 43.</source>
        <translation>주사위 두 개를 몰래 굴리고, 참이든 거짓이든 값을 선언합니다. 큰 눈이 십의 자리여서 3과 4가 나오면 43입니다.</translation>
    </message>
    <message>
        <source>From low to high: 31 to 65, the doubles, 21, then 42. The stake is 1 point, but 2 for 21 and 3 for 42.</source>
        <translation>낮은 값부터 31~65, 파쉬(11~66), 21, 42 순서입니다. 걸린 점수는 1점이고, 21은 2점, 42는 3점입니다.</translation>
    </message>
    <message>
        <source>The next player may doubt it. If the claim was above the roll, whoever made it pays. If not, whoever doubted it pays.</source>
        <translation>다음 사람은 컵을 까 볼 수 있습니다. 선언이 실제보다 높으면 선언한 사람이, 아니면 까 본 사람이 점수를 냅니다.</translation>
    </message>
    <message>
        <source>Or they believe it, and roll. If that is lower than the claim, they pay. If it is higher, whoever made the claim pays.</source>
        <translation>믿고 굴릴 수도 있습니다. 선언보다 낮게 나오면 굴린 사람이, 높게 나오면 선언한 사람이 점수를 냅니다.</translation>
    </message>
    <message>
        <source>Or they believe it, and roll. If that is lower than the claim, they pay. If not, nobody pays.</source>
        <translation>믿고 굴릴 수도 있습니다. 선언보다 낮게 나오면 굴린 사람이 점수를 내고, 아니면 아무도 내지 않습니다.</translation>
    </message>
    <message>
        <source>The most points win.</source>
        <translation>점수가 가장 많은 사람이 이깁니다.</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>다음</translation>
    </message>
    <message>
        <source>Roll your dice</source>
        <translation>내 주사위 굴리기</translation>
    </message>
    <message numerus="yes">
        <source>%n pt(s)</source>
        <translation>
            <numerusform>%n점</numerusform>
        </translation>
    </message>
    <message>
        <source>Claim any value, true or not. They run from low to high.</source>
        <translation>참이든 거짓이든 하나를 고르세요. 뒤로 갈수록 높습니다.</translation>
    </message>
    <message>
        <source>Do you believe it?</source>
        <translation>믿을까요?</translation>
    </message>
    <message>
        <source>Doubt it</source>
        <translation>까 보기</translation>
    </message>
    <message>
        <source>You said</source>
        <translation>내 선언</translation>
    </message>
    <message>
        <source>%1 said</source>
        <translation>%1의 선언</translation>
    </message>
    <message>
        <source>You had</source>
        <translation>내 실제 값</translation>
    </message>
    <message>
        <source>%1 had</source>
        <translation>%1의 실제 값</translation>
    </message>
    <message>
        <source>You rolled</source>
        <translation>내 주사위</translation>
    </message>
    <message>
        <source>%1 rolled</source>
        <translation>%1의 주사위</translation>
    </message>
    <message>
        <source>Nobody pays</source>
        <translation>점수는 그대로입니다</translation>
    </message>
    <message numerus="yes">
        <source>You win %n point(s)!</source>
        <translation>
            <numerusform>%n점을 얻었습니다!</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You lose %n point(s)</source>
        <translation>
            <numerusform>%n점을 잃었습니다</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 ranks above %2.</source>
        <translation>%1 쪽이 %2보다 높습니다.</translation>
    </message>
</context>
<context>
    <name>DiceWords</name>
    <message>
        <source>%1 · doubles</source>
        <translation>%1 · 파쉬</translation>
    </message>
    <message>
        <source>You claim</source>
        <translation>내 선언</translation>
    </message>
    <message>
        <source>%1 claims</source>
        <translation>%1의 선언</translation>
    </message>
    <message>
        <source>You claim %1.</source>
        <translation>나: %1 선언</translation>
    </message>
    <message>
        <source>%1 claims %2.</source>
        <translation>%1: %2 선언</translation>
    </message>
    <message>
        <source>You doubt it.</source>
        <translation>나: 컵을 까 봅니다.</translation>
    </message>
    <message>
        <source>%1 doubts it.</source>
        <translation>%1: 컵을 까 봅니다.</translation>
    </message>
    <message>
        <source>You believe it, and roll.</source>
        <translation>나: 선언을 믿고 굴립니다.</translation>
    </message>
    <message>
        <source>%1 believes it, and rolls.</source>
        <translation>%1: 선언을 믿고 굴립니다.</translation>
    </message>
    <message>
        <source>The roll of %1 matches the claim of %2, so nobody pays.</source>
        <translation>선언 %2, 결과 %1. 비겨서 점수는 그대로입니다.</translation>
    </message>
    <message>
        <source>The roll of %1 beats the claim of %2, so nobody pays.</source>
        <translation>선언 %2, 결과 %1. 더 높아서 점수는 그대로입니다.</translation>
    </message>
    <message numerus="yes">
        <source>You pay %n point(s) to %1: the roll was %2, so %3 was a bluff.</source>
        <translation>
            <numerusform>선언 %3, 실제 %2. 거짓말이 들통났습니다. 나 → %1: %n점</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 pays %n point(s) to %2: the roll was %3, so %4 was a bluff.</source>
        <translation>
            <numerusform>선언 %4, 실제 %3. 거짓말이 들통났습니다. %1 → %2: %n점</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You pay %n point(s) to %1: the roll was %2, so %3 was no bluff.</source>
        <translation>
            <numerusform>선언 %3, 실제 %2. 거짓말이 아니었습니다. 나 → %1: %n점</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 pays %n point(s) to %2: the roll was %3, so %4 was no bluff.</source>
        <translation>
            <numerusform>선언 %4, 실제 %3. 거짓말이 아니었습니다. %1 → %2: %n점</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You rolled %2 and needed %3, so you give %1 %n point(s).</source>
        <translation>
            <numerusform>선언 %3, 결과 %2. 더 낮게 나왔습니다. 나 → %1: %n점</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 rolled %3 and needed %4, and so gives %2 %n point(s).</source>
        <translation>
            <numerusform>선언 %4, 결과 %3. 더 낮게 나왔습니다. %1 → %2: %n점</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You said %3, and %1 rolled %2, which is higher. You give %1 %n point(s).</source>
        <translation>
            <numerusform>선언 %3, 결과 %2. 더 높게 나왔습니다. 나 → %1: %n점</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 said %4, and %2 rolled %3, which is higher. %1 gives %2 %n point(s).</source>
        <translation>
            <numerusform>선언 %4, 결과 %3. 더 높게 나왔습니다. %1 → %2: %n점</numerusform>
        </translation>
    </message>
    <message>
        <source>You could win %1, or lose %2</source>
        <translation>이기면 %1점 · 지면 %2점</translation>
    </message>
    <message>
        <source>No bluff was caught.</source>
        <translation>들통난 거짓말이 없습니다.</translation>
    </message>
    <message>
        <source>Boldest bluff: %1, who said %2 and had %3.</source>
        <translation>가장 대담한 거짓말: %1 (선언 %2, 실제 %3)</translation>
    </message>
    <message>
        <source>Best catch: %1, who knew that %2 was a bluff.</source>
        <translation>가장 날카로운 눈: %1 (선언 %2 간파)</translation>
    </message>
    <message>
        <source>Nothing to win or lose</source>
        <translation>얻을 것도 잃을 것도 없음</translation>
    </message>
    <message>
        <source>Nothing to win, and you could lose %1</source>
        <translation>얻는 점수 없음 · 지면 %1점</translation>
    </message>
    <message>
        <source>Nothing to lose, and you could win %1</source>
        <translation>잃는 점수 없음 · 이기면 %1점</translation>
    </message>
    <message>
        <source>BLUFF!</source>
        <translation>거짓말!</translation>
    </message>
    <message>
        <source>NO BLUFF!</source>
        <translation>진짜다!</translation>
    </message>
    <message>
        <source>TOO LOW!</source>
        <translation>낮다!</translation>
    </message>
    <message>
        <source>THE SAME!</source>
        <translation>같다!</translation>
    </message>
    <message>
        <source>HIGHER!</source>
        <translation>높다!</translation>
    </message>
</context>
<context>
    <name>DifficultyBox</name>
    <message>
        <source>Moves</source>
        <translation>이동 횟수</translation>
    </message>
    <message>
        <source>Fewest moves</source>
        <translation>최소 횟수</translation>
    </message>
    <message>
        <source>to</source>
        <comment>a range of moves</comment>
        <translation>~</translation>
    </message>
    <message>
        <source>Most moves</source>
        <translation>최대 횟수</translation>
    </message>
    <message>
        <source>Change only walls</source>
        <translation>벽만 바꾸기</translation>
    </message>
    <message>
        <source>Maps to choose from</source>
        <translation>고를 수 있는 맵</translation>
    </message>
    <message>
        <source>Let the pieces change too</source>
        <translation>말도 바꿔 보기</translation>
    </message>
    <message>
        <source>As many moves as possible</source>
        <translation>이동 횟수 최대한 많이</translation>
    </message>
</context>
<context>
    <name>DlmWriter</name>
    <message>
        <source>A dealing machine needs boards without a gap, and board %1 is missing.</source>
        <translation>딜링 머신에는 번호가 이어진 보드가 필요한데 %1번 보드가 없습니다.</translation>
    </message>
    <message>
        <source>A dealing machine needs each number once, and board %1 is there twice.</source>
        <translation>딜링 머신에는 번호가 한 번씩만 있어야 하는데 %1번 보드가 둘입니다.</translation>
    </message>
    <message>
        <source>A dealing machine&apos;s file holds boards 1 to 99, and not board %1.</source>
        <translation>딜링 머신 파일에는 1~99번 보드만 들어가므로 %1번 보드는 넣을 수 없습니다.</translation>
    </message>
    <message>
        <source>A DLM file holds only plain English letters, so the others were left out of the event&apos;s name.</source>
        <translation>DLM 파일에는 영문자만 들어가므로 대회 이름의 다른 글자는 뺐습니다.</translation>
    </message>
</context>
<context>
    <name>EditorEntry</name>
    <message>
        <source>Map Editor</source>
        <translation>맵 에디터</translation>
    </message>
    <message>
        <source>Choose a tool with 1 to 6, and paint with the mouse or the arrows and Space.</source>
        <translation>1~6 키로 도구를 고르고, 마우스나 방향키와 Space 키로 그리세요.</translation>
    </message>
</context>
<context>
    <name>EditorPanel</name>
    <message>
        <source>Play it</source>
        <translation>플레이해 보기</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>저장(&amp;S)</translation>
    </message>
    <message>
        <source>Save &amp;as…</source>
        <translation>다른 이름으로 저장(&amp;A)…</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>붙여넣기(&amp;P)</translation>
    </message>
    <message>
        <source>Enter as num&amp;bers…</source>
        <translation>숫자로 입력(&amp;B)…</translation>
    </message>
    <message>
        <source>&amp;Play it</source>
        <translation>플레이해 보기(&amp;P)</translation>
    </message>
    <message>
        <source>Show solution</source>
        <translation>풀이 보기</translation>
    </message>
    <message>
        <source>Show &amp;solution</source>
        <translation>풀이 보기(&amp;S)</translation>
    </message>
    <message>
        <source>Copy s&amp;hare code</source>
        <translation>공유 코드 복사(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Mirror</source>
        <translation>좌우 뒤집기(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Add a map</source>
        <translation>맵 추가(&amp;A)</translation>
    </message>
    <message>
        <source>Dupli&amp;cate map</source>
        <translation>맵 복제(&amp;C)</translation>
    </message>
    <message>
        <source>R&amp;ename map</source>
        <translation>맵 이름 바꾸기(&amp;E)</translation>
    </message>
    <message>
        <source>Mo&amp;ve map earlier</source>
        <translation>맵을 앞으로(&amp;V)</translation>
    </message>
    <message>
        <source>Move map &amp;later</source>
        <translation>맵을 뒤로(&amp;L)</translation>
    </message>
    <message>
        <source>Delete map</source>
        <translation>맵 삭제</translation>
    </message>
    <message>
        <source>Rotat&amp;e</source>
        <translation>돌리기(&amp;E)</translation>
    </message>
    <message>
        <source>Mark &amp;unneeded pieces and walls</source>
        <translation>없어도 되는 말과 벽 표시(&amp;U)</translation>
    </message>
    <message>
        <source>Change the difficulty</source>
        <translation>난이도 바꾸기</translation>
    </message>
    <message>
        <source>&amp;New file</source>
        <translation>새 파일(&amp;N)</translation>
    </message>
    <message>
        <source>Make it as &amp;hard as possible</source>
        <translation>풀이를 최대한 길게(&amp;H)</translation>
    </message>
    <message>
        <source>Change the &amp;difficulty</source>
        <translation>난이도 바꾸기(&amp;D)</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>잘라내기(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>복사(&amp;C)</translation>
    </message>
    <message>
        <source>C&amp;lear the selection</source>
        <translation>선택한 곳 지우기(&amp;K)</translation>
    </message>
    <message>
        <source>&amp;Print, or save as PDF…</source>
        <translation>인쇄 또는 PDF로 저장(&amp;P)…</translation>
    </message>
    <message>
        <source>Sort by di&amp;fficulty</source>
        <translation>쉬운 순서로 정렬(&amp;F)</translation>
    </message>
    <message>
        <source>S&amp;hare…</source>
        <translation>공유(&amp;H)…</translation>
    </message>
</context>
<context>
    <name>EditorWords</name>
    <message>
        <source>Checking…</source>
        <translation>확인 중…</translation>
    </message>
    <message>
        <source>Impossible to win. Try adding or moving a wall.</source>
        <translation>풀 수 없는 맵입니다. 벽을 놓거나 옮겨 보세요.</translation>
    </message>
    <message>
        <source>Too complex to check. Try fewer pieces.</source>
        <translation>너무 복잡해서 확인할 수 없습니다. 말을 줄여 보세요.</translation>
    </message>
    <message numerus="yes">
        <source>Solvable in %n move(s).</source>
        <translation>
            <numerusform>최소 %n회 이동으로 풀 수 있습니다.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Can be won in at most %n move(s).</source>
        <translation>
            <numerusform>%n회 안에 풀 수 있습니다.</numerusform>
        </translation>
    </message>
    <message>
        <source>Map %1</source>
        <translation>맵 %1</translation>
    </message>
</context>
<context>
    <name>EndingView</name>
    <message>
        <source>Play again</source>
        <translation>다시 하기</translation>
    </message>
</context>
<context>
    <name>FeltPainter</name>
    <message>
        <source>Last trick</source>
        <translation>지난 트릭</translation>
    </message>
    <message>
        <source>Game</source>
        <comment>a contract</comment>
        <translation>게임</translation>
    </message>
    <message>
        <source>Part score</source>
        <translation>파트 스코어</translation>
    </message>
    <message numerus="yes">
        <source>%n trick(s)</source>
        <translation>
            <numerusform>%n트릭</numerusform>
        </translation>
    </message>
    <message>
        <source>No trumps</source>
        <translation>노트럼프</translation>
    </message>
    <message numerus="yes">
        <source>%n card(s)</source>
        <translation>
            <numerusform>%n장</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>FileDialogs</name>
    <message>
        <source>Open</source>
        <translation>열기</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>모든 파일 (*)</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>저장</translation>
    </message>
    <message>
        <source>Replace “%1”?</source>
        <translation>“%1” 파일을 바꿀까요?</translation>
    </message>
    <message>
        <source>A file of that name is already there.</source>
        <translation>같은 이름의 파일이 이미 있습니다.</translation>
    </message>
    <message>
        <source>Choose another &amp;name</source>
        <translation>다른 이름 고르기(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Replace</source>
        <translation>바꾸기(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Korean</source>
        <translation>한국어(&amp;K)</translation>
    </message>
    <message>
        <source>&amp;Chinese</source>
        <translation>중국어(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Western</source>
        <translation>서유럽어(&amp;W)</translation>
    </message>
    <message>
        <source>Read the file as which kind of text?</source>
        <translation>어느 언어의 글자로 읽을까요?</translation>
    </message>
    <message>
        <source>Choose the language of the computer that it was made on. The file is not changed.</source>
        <translation>파일을 만든 컴퓨터의 언어를 고르세요. 파일은 바뀌지 않습니다.</translation>
    </message>
    <message>
        <source>Read as…</source>
        <translation>다른 인코딩으로 읽기…</translation>
    </message>
    <message>
        <source>Some letters in “%1” could not be read, because it uses another text encoding.</source>
        <translation>“%1” 파일은 인코딩이 달라서 일부 글자를 읽지 못했습니다.</translation>
    </message>
    <message>
        <source>“%1” does not name its text encoding, so it was read as Western text.</source>
        <translation>“%1” 파일에 인코딩이 적혀 있지 않아 서유럽어로 읽었습니다.</translation>
    </message>
</context>
<context>
    <name>FileError</name>
    <message>
        <source>The file or its folder does not exist.</source>
        <translation>파일이나 폴더가 없습니다.</translation>
    </message>
    <message>
        <source>It is a folder, not a file.</source>
        <translation>파일이 아니라 폴더입니다.</translation>
    </message>
    <message>
        <source>The file or its folder is read-only, or you have no permission to use it.</source>
        <translation>파일이나 폴더가 읽기 전용이거나 접근 권한이 없습니다.</translation>
    </message>
    <message>
        <source>There is no room left on the disk.</source>
        <translation>디스크에 남은 공간이 없습니다.</translation>
    </message>
    <message>
        <source>It is larger than the limit of %1 MiB.</source>
        <translation>최대 크기(%1 MiB)를 넘습니다.</translation>
    </message>
    <message>
        <source>The system reports: %1</source>
        <translation>시스템 메시지: %1</translation>
    </message>
    <message>
        <source>Another program has it open. Close it there, and try again.</source>
        <translation>다른 프로그램이 이 파일을 열고 있습니다. 그 프로그램에서 닫고 다시 해 보세요.</translation>
    </message>
</context>
<context>
    <name>Flaw</name>
    <message>
        <source>The map needs a hole and a red piece.</source>
        <translation>구멍과 빨간 말이 있어야 합니다.</translation>
    </message>
    <message>
        <source>The map needs a hole.</source>
        <translation>구멍이 있어야 합니다.</translation>
    </message>
    <message>
        <source>The map needs a red piece.</source>
        <translation>빨간 말이 있어야 합니다.</translation>
    </message>
    <message>
        <source>The map has more than one hole.</source>
        <translation>구멍은 하나만 있어야 합니다.</translation>
    </message>
</context>
<context>
    <name>GuestNotices</name>
    <message>
        <source>Play it here</source>
        <translation>여기서 대신 하기</translation>
    </message>
    <message>
        <source>Give it to a computer</source>
        <translation>컴퓨터에게 맡기기</translation>
    </message>
    <message>
        <source>The guests&apos; phones show another game.</source>
        <translation>손님들의 휴대폰에는 다른 게임이 나오고 있습니다.</translation>
    </message>
    <message>
        <source>Ask them over</source>
        <translation>이 게임으로 부르기</translation>
    </message>
    <message>
        <source>The guests are not in this game.</source>
        <translation>손님들은 이 게임에 없습니다.</translation>
    </message>
    <message>
        <source>Seat them</source>
        <translation>자리에 앉히기</translation>
    </message>
</context>
<context>
    <name>HandRecords</name>
    <message>
        <source>HCP</source>
        <translation>HCP</translation>
    </message>
    <message>
        <source>Hand records</source>
        <translation>핸드 레코드</translation>
    </message>
    <message>
        <source>Page %1 of %2</source>
        <translation>%1 / %2쪽</translation>
    </message>
    <message>
        <source>Answers</source>
        <translation>정답</translation>
    </message>
    <message>
        <source>What do you bid?</source>
        <translation>무엇을 비드할까요?</translation>
    </message>
    <message numerus="yes">
        <source>%n point(s)</source>
        <translation>
            <numerusform>%n점</numerusform>
        </translation>
    </message>
    <message>
        <source>You are %1.</source>
        <translation>내 자리: %1.</translation>
    </message>
    <message>
        <source>Your call:</source>
        <translation>내 콜:</translation>
    </message>
</context>
<context>
    <name>HelpDialog</name>
    <message>
        <source>How to play</source>
        <translation>게임 방법</translation>
    </message>
</context>
<context>
    <name>InfoDialogs</name>
    <message>
        <source>Go to %1</source>
        <translation>%1 탭으로</translation>
    </message>
    <message>
        <source>Version %1</source>
        <translation>버전 %1</translation>
    </message>
    <message>
        <source>sound (OpenAL Soft)</source>
        <translation>소리(OpenAL Soft)</translation>
    </message>
    <message>
        <source>phones (Qt WebSockets and qrcodegen)</source>
        <translation>휴대폰(Qt WebSockets, qrcodegen)</translation>
    </message>
    <message>
        <source>bridge analysis and the Expert&apos;s card play (DDS)</source>
        <translation>브리지 분석과 고수의 카드 플레이(DDS)</translation>
    </message>
    <message>
        <source>word lists with quoted cells (libcsv)</source>
        <translation>따옴표로 묶인 칸이 있는 낱말 목록(libcsv)</translation>
    </message>
    <message>
        <source>This build lacks: %1</source>
        <translation>이 빌드에 없는 기능: %1</translation>
    </message>
</context>
<context>
    <name>InviteDialog</name>
    <message>
        <source>Invite</source>
        <translation>초대</translation>
    </message>
    <message>
        <source>Play from your phones</source>
        <translation>휴대폰으로 함께하기</translation>
    </message>
    <message>
        <source>Join the same Wi-Fi, and scan. There is nothing to install.</source>
        <translation>같은 Wi-Fi에 연결하고 스캔하세요. 설치할 것은 없습니다.</translation>
    </message>
    <message>
        <source>Network</source>
        <translation>네트워크</translation>
    </message>
    <message>
        <source>Choose a network</source>
        <translation>네트워크를 고르세요</translation>
    </message>
    <message>
        <source>QR code of the link</source>
        <translation>링크의 QR 코드</translation>
    </message>
    <message>
        <source>Or type this into a browser:</source>
        <translation>또는 브라우저에 입력하세요:</translation>
    </message>
    <message>
        <source>Guests</source>
        <translation>손님</translation>
    </message>
    <message>
        <source>&amp;Play the seat at this screen</source>
        <translation>이 화면에서 대신 하기(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Give the seat to a computer</source>
        <translation>컴퓨터에게 맡기기(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Remove this guest</source>
        <translation>이 손님 내보내기(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Lock the room</source>
        <translation>방 잠그기(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Copy link</source>
        <translation>링크 복사(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Stop inviting</source>
        <translation>초대 끝내기(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Yes, let them in</source>
        <translation>예, 들여보내기(&amp;Y)</translation>
    </message>
    <message>
        <source>&amp;No</source>
        <translation>아니요(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;I play too, as</source>
        <translation>나도 참가, 이름(&amp;I):</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>이름</translation>
    </message>
    <message>
        <source>Host</source>
        <translation>방장</translation>
    </message>
</context>
<context>
    <name>LevelBrowser</name>
    <message>
        <source>Packs</source>
        <translation>맵 모음</translation>
    </message>
    <message>
        <source>Maps that you save in Documents/Madang appear here.</source>
        <translation>문서/Madang 폴더에 저장한 맵이 여기에 나타납니다.</translation>
    </message>
    <message>
        <source>Random puzzle…</source>
        <translation>무작위 퍼즐…</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>돌아가기</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>레벨</translation>
    </message>
</context>
<context>
    <name>ListNotice</name>
    <message>
        <source>Anki’s first lines are not words: %1</source>
        <translation>Anki 설정 줄은 낱말에서 뺐습니다: %1</translation>
    </message>
    <message>
        <source>Anki’s own columns were passed over: %1</source>
        <translation>Anki 전용 열은 건너뛰었습니다: %1</translation>
    </message>
    <message>
        <source>Passed over at the top: %1</source>
        <translation>맨 위에서 건너뛴 내용: %1</translation>
    </message>
    <message>
        <source>Row %1 was read, but may be a title or headings: %2</source>
        <translation>%1행도 읽었지만 제목이나 머리글일 수 있습니다: %2</translation>
    </message>
    <message>
        <source>Empty columns were passed over: %1</source>
        <translation>빈 열은 건너뛰었습니다: %1</translation>
    </message>
    <message>
        <source>Column %1 only marks the rows, and was passed over: %2</source>
        <translation>%1열에는 번호나 기호만 있어 건너뛰었습니다: %2</translation>
    </message>
    <message>
        <source>The words in column %1 may be row numbers: %2</source>
        <translation>%1열은 낱말이 아니라 번호일 수 있습니다: %2</translation>
    </message>
    <message>
        <source>By its heading, column %1 may have the words: %2</source>
        <translation>머리글로 보아 %1열이 낱말일 수 있습니다: %2</translation>
    </message>
    <message>
        <source>Column %1 was not read: %2</source>
        <translation>%1열은 읽지 않았습니다: %2</translation>
    </message>
    <message>
        <source>Columns %1 were not read: %2</source>
        <translation>%1열은 읽지 않았습니다: %2</translation>
    </message>
    <message>
        <source>Numbers like 1,000 were kept whole.</source>
        <translation>1,000 같은 수는 쉼표에서 나누지 않았습니다.</translation>
    </message>
    <message>
        <source>Clues with no word were left out: %1</source>
        <translation>낱말이 없는 문제는 뺐습니다: %1</translation>
    </message>
    <message>
        <source>Repeats were left out: %1</source>
        <translation>겹치는 낱말은 뺐습니다: %1</translation>
    </message>
</context>
<context>
    <name>MainWindow</name>
    <message>
        <source>&amp;File</source>
        <translation>파일(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>편집(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>게임(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Settings</source>
        <translation>설정(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>언어(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>테마(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Animation</source>
        <translation>애니메이션(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>도움말(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>열기(&amp;O)…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>끝내기(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;How to play</source>
        <translation>게임 방법(&amp;H)</translation>
    </message>
    <message>
        <source>Follow the &amp;system</source>
        <translation>시스템 설정 따르기(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>밝게(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>어둡게(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Normal</source>
        <translation>보통(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Fast</source>
        <translation>빠르게(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Off</source>
        <translation>끄기(&amp;O)</translation>
    </message>
    <message>
        <source>S&amp;tatistics…</source>
        <translation>통계(&amp;T)…</translation>
    </message>
    <message>
        <source>&amp;Keyboard shortcuts</source>
        <translation>단축키(&amp;K)</translation>
    </message>
    <message>
        <source>&amp;About Madang</source>
        <translation>마당 정보(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Volume</source>
        <translation>소리 크기(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Sound</source>
        <translation>소리(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Faint</source>
        <translation>아주 작게(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Soft</source>
        <translation>작게(&amp;S)</translation>
    </message>
    <message>
        <source>F&amp;ull</source>
        <translation>크게(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Full screen</source>
        <translation>전체 화면(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Invite phones…</source>
        <translation>휴대폰 초대(&amp;I)…</translation>
    </message>
    <message>
        <source>&amp;People…</source>
        <translation>프로필(&amp;P)…</translation>
    </message>
</context>
<context>
    <name>MapBox</name>
    <message>
        <source>Give it a title</source>
        <translation>제목을 지어 주세요</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>제목</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>가로</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>세로</translation>
    </message>
</context>
<context>
    <name>MapError</name>
    <message>
        <source>“%1” is not a cell. Cells are the digits 1 to 5.</source>
        <translation>“%1” 문자는 쓸 수 없습니다. 칸은 1부터 5까지의 숫자로 적습니다.</translation>
    </message>
    <message numerus="yes">
        <source>This row has %n cell(s), but the map is %1 wide.</source>
        <translation>
            <numerusform>맵은 가로 %1칸인데 이 줄은 %n칸입니다.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This row has %n cell(s). A map is 2 to 11 cells wide.</source>
        <translation>
            <numerusform>이 줄은 %n칸입니다. 맵의 가로는 2~11칸이어야 합니다.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This map has %n row(s). A map has 2 to 11 rows.</source>
        <translation>
            <numerusform>이 맵은 %n줄입니다. 맵의 세로는 2~11줄이어야 합니다.</numerusform>
        </translation>
    </message>
    <message>
        <source>A file can hold at most %L1 maps.</source>
        <translation>한 파일에는 맵을 %L1개까지 담을 수 있습니다.</translation>
    </message>
    <message>
        <source>There is no map in it. A map is rows of the digits 1 to 5.</source>
        <translation>맵이 없습니다. 맵은 1부터 5까지의 숫자를 여러 줄로 적습니다.</translation>
    </message>
    <message>
        <source>Line %1, column %2: %3</source>
        <translation>%1번째 줄 %2번째 글자: %3</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>%1번째 줄: %2</translation>
    </message>
    <message>
        <source>%1 The file is not UTF-8 text. If it has full-width digits, its encoding must be chosen.</source>
        <translation>%1 UTF-8 파일이 아닙니다. 전각 숫자가 들어 있다면 인코딩을 골라야 합니다.</translation>
    </message>
    <message>
        <source>This web page has been cut short or changed, so its maps cannot be read.</source>
        <translation>이 웹 페이지는 잘렸거나 바뀌어서 맵을 읽을 수 없습니다.</translation>
    </message>
</context>
<context>
    <name>NetworkWords</name>
    <message>
        <source>Wi-Fi</source>
        <translation>Wi-Fi</translation>
    </message>
    <message>
        <source>Cable</source>
        <translation>유선</translation>
    </message>
    <message>
        <source>Network</source>
        <translation>네트워크</translation>
    </message>
    <message>
        <source>Virtual or VPN</source>
        <translation>가상 네트워크 또는 VPN</translation>
    </message>
</context>
<context>
    <name>NumbersDialog</name>
    <message>
        <source>Enter as numbers</source>
        <translation>숫자로 입력</translation>
    </message>
    <message>
        <source>Type or paste a row on each line: 1 empty, 2 wall, 3 green, 4 red, 5 hole.</source>
        <translation>한 줄씩 입력하거나 붙여 넣으세요. 1 빈칸, 2 벽, 3 초록 말, 4 빨간 말, 5 구멍.</translation>
    </message>
    <message>
        <source>The digits of the map</source>
        <translation>맵의 숫자</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>미리 보기</translation>
    </message>
</context>
<context>
    <name>Omissions</name>
    <message>
        <source>Madang does not keep these tags: %1.</source>
        <translation>마당은 다음 태그를 보관하지 않습니다: %1.</translation>
    </message>
    <message>
        <source>This is a match, and the other room was left out.</source>
        <translation>팀 경기 기록이어서 다른 룸의 기록은 뺐습니다.</translation>
    </message>
    <message>
        <source>Tables and par that Madang did not save for these very boards were left out. Analysis gives new ones.</source>
        <translation>마당이 이 보드에 직접 저장하지 않은 트릭 표와 파 컨트랙트는 뺐습니다. 분석하면 새로 만들어집니다.</translation>
    </message>
    <message>
        <source>Text that belongs to no board starts here, and was left out.</source>
        <translation>여기서부터 어느 보드에도 속하지 않는 글이 있어 뺐습니다.</translation>
    </message>
    <message>
        <source>A “{” is never closed, so its comment was left out.</source>
        <translation>“{”가 닫히지 않아 그 주석을 뺐습니다.</translation>
    </message>
    <message>
        <source>The tag %1 is repeated, and only the first was kept.</source>
        <translation>%1 태그가 반복되어 첫 번째만 남겼습니다.</translation>
    </message>
    <message>
        <source>“%1” could not be used, and was left out.</source>
        <translation>쓸 수 없어서 뺐습니다: “%1”</translation>
    </message>
    <message>
        <source>“%1” is too long, and its end was left out.</source>
        <translation>너무 길어서 끝부분을 뺐습니다: “%1”</translation>
    </message>
    <message>
        <source>Marks on calls or cards, such as “%1”, were left out.</source>
        <translation>콜이나 카드에 붙은 “%1” 같은 표시는 뺐습니다.</translation>
    </message>
    <message>
        <source>The note “%1” belongs to no call, and was left out.</source>
        <translation>어느 콜에도 속하지 않는 설명을 뺐습니다: “%1”</translation>
    </message>
    <message>
        <source>“%1” is not a call. The auction was left out from there.</source>
        <translation>콜이 아닙니다: “%1”. 그 뒤의 비딩은 뺐습니다.</translation>
    </message>
    <message>
        <source>The auction does not start with the dealer, and was left out.</source>
        <translation>비딩이 딜러부터 시작하지 않아 뺐습니다.</translation>
    </message>
    <message>
        <source>The play has no contract, and was left out.</source>
        <translation>컨트랙트가 없어 플레이 기록을 뺐습니다.</translation>
    </message>
    <message>
        <source>The play contradicts the auction or the contract, since the wrong seat leads. It was left out.</source>
        <translation>다른 자리에서 리드하여 플레이가 비딩이나 컨트랙트와 맞지 않습니다. 플레이 기록을 뺐습니다.</translation>
    </message>
    <message>
        <source>“%1” cannot be the next card. The play was left out from there.</source>
        <translation>다음 카드가 될 수 없습니다: “%1”. 그 뒤의 플레이는 뺐습니다.</translation>
    </message>
    <message>
        <source>The contract or the declarer is not the one that the auction leads to.</source>
        <translation>컨트랙트나 디클레어러가 비딩의 결과와 다릅니다.</translation>
    </message>
    <message>
        <source>A LIN file has no place for the event, the site or the date. A PBN file has.</source>
        <translation>LIN 파일에는 대회 이름, 장소, 날짜를 적을 수 없습니다. PBN 파일에는 적을 수 있습니다.</translation>
    </message>
    <message>
        <source>A LIN file has no place for tables and par.</source>
        <translation>LIN 파일에는 트릭 표와 파 컨트랙트를 담을 수 없습니다.</translation>
    </message>
    <message>
        <source>A LIN file cannot hold a contract, its play or its result without the auction that leads to it.</source>
        <translation>LIN 파일에는 비딩 없이 컨트랙트, 플레이, 결과를 담을 수 없습니다.</translation>
    </message>
    <message>
        <source>A LIN file cannot hold a result that differs from the play.</source>
        <translation>LIN 파일에는 플레이와 다른 결과를 담을 수 없습니다.</translation>
    </message>
    <message>
        <source>A LIN file cannot hold a comma in a name, or a “|”.</source>
        <translation>LIN 파일에는 이름 속의 쉼표나 “|”를 담을 수 없습니다.</translation>
    </message>
    <message>
        <source>A text diagram has only the number, the dealer, the vulnerability and the cards.</source>
        <translation>텍스트 그림에는 번호, 딜러, 벌너러빌리티, 카드만 들어갑니다.</translation>
    </message>
    <message>
        <source>Board %1 on line %2: %3</source>
        <translation>%2번째 줄의 %1번 보드: %3</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>%1번째 줄: %2</translation>
    </message>
    <message>
        <source>What the boards were dealt to is kept only in a PBN file that the window saves.</source>
        <translation>보드를 만든 조건은 창에서 저장한 PBN 파일에만 남습니다.</translation>
    </message>
</context>
<context>
    <name>OpponentBox</name>
    <message>
        <source>Difficulty</source>
        <translation>난이도</translation>
    </message>
    <message>
        <source>Computer: Easy</source>
        <translation>컴퓨터: 쉬움</translation>
    </message>
    <message>
        <source>Computer: Normal</source>
        <translation>컴퓨터: 보통</translation>
    </message>
    <message>
        <source>Computer: Hard</source>
        <translation>컴퓨터: 어려움</translation>
    </message>
    <message>
        <source>Computer: Expert</source>
        <translation>컴퓨터: 고수</translation>
    </message>
</context>
<context>
    <name>Packs</name>
    <message>
        <source>Classic</source>
        <translation>클래식</translation>
    </message>
    <message>
        <source>My maps</source>
        <translation>내 맵</translation>
    </message>
    <message>
        <source>Other maps</source>
        <translation>가져온 맵</translation>
    </message>
    <message>
        <source>Untitled map</source>
        <translation>제목 없는 맵</translation>
    </message>
    <message>
        <source>Beginner</source>
        <translation>입문</translation>
    </message>
    <message>
        <source>Intermediate</source>
        <translation>중급</translation>
    </message>
    <message>
        <source>Advanced</source>
        <translation>상급</translation>
    </message>
    <message>
        <source>Master</source>
        <translation>달인</translation>
    </message>
    <message>
        <source>Marathon</source>
        <translation>마라톤</translation>
    </message>
    <message>
        <source>Random puzzle</source>
        <translation>무작위 퍼즐</translation>
    </message>
    <message>
        <source>Two tilts</source>
        <translation>두 번 기울이기</translation>
    </message>
    <message>
        <source>Walls are brakes</source>
        <translation>벽으로 멈추기</translation>
    </message>
    <message>
        <source>Greens are brakes too</source>
        <translation>초록 말로 멈추기</translation>
    </message>
    <message>
        <source>Every red must drop</source>
        <translation>빨간 말은 모두 넣기</translation>
    </message>
    <message>
        <source>Mind the green</source>
        <translation>초록 말 조심</translation>
    </message>
    <message>
        <source>From the editor</source>
        <translation>에디터의 맵</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>레벨 %1</translation>
    </message>
    <message>
        <source>Puzzle of the day</source>
        <translation>일일 퍼즐</translation>
    </message>
    <message>
        <source>ddd d MMM yyyy</source>
        <comment>a date, in Qt&apos;s letters</comment>
        <translation>yyyy년 M월 d일 (ddd)</translation>
    </message>
</context>
<context>
    <name>PageWords</name>
    <message>
        <source>Madang</source>
        <translation>마당</translation>
    </message>
    <message>
        <source>Connecting…</source>
        <translation>연결하는 중…</translation>
    </message>
    <message>
        <source>Reconnecting…</source>
        <translation>다시 연결하는 중…</translation>
    </message>
    <message>
        <source>Join the game</source>
        <translation>게임에 참가하기</translation>
    </message>
    <message>
        <source>Room code</source>
        <translation>방 코드</translation>
    </message>
    <message>
        <source>The code is on the big screen.</source>
        <translation>코드는 큰 화면에 있습니다.</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>다음</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>이름</translation>
    </message>
    <message>
        <source>Your face</source>
        <translation>캐릭터</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>참가</translation>
    </message>
    <message>
        <source>Were you here before?</source>
        <translation>아까 들어왔었나요?</translation>
    </message>
    <message>
        <source>Pick your name to get your seat back.</source>
        <translation>내 이름을 고르면 자리를 되찾습니다.</translation>
    </message>
    <message>
        <source>I am new</source>
        <translation>처음 왔습니다</translation>
    </message>
    <message>
        <source>I was here before</source>
        <translation>아까 들어왔었습니다</translation>
    </message>
    <message>
        <source>Asking the host…</source>
        <translation>방장에게 묻는 중…</translation>
    </message>
    <message>
        <source>When they say yes at the big screen, the seat is yours.</source>
        <translation>방장이 큰 화면에서 허락하면 자리를 되찾습니다.</translation>
    </message>
    <message>
        <source>The room is locked.</source>
        <translation>방이 잠겨 있습니다.</translation>
    </message>
    <message>
        <source>The room is full.</source>
        <translation>방이 가득 찼습니다.</translation>
    </message>
    <message>
        <source>Ask the host to let you in. This page then goes on by itself.</source>
        <translation>방장에게 들여보내 달라고 하세요. 그러면 이 화면은 저절로 넘어갑니다.</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>다시 시도</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>돌아가기</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>메뉴</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>언어</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>게임 방법</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>나가기</translation>
    </message>
    <message>
        <source>Leave the game?</source>
        <translation>게임에서 나갈까요?</translation>
    </message>
    <message>
        <source>If you have a seat, a computer plays it to the end of this game.</source>
        <translation>내 자리가 있으면 이번 게임이 끝날 때까지 컴퓨터가 대신합니다.</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>마침</translation>
    </message>
    <message>
        <source>Choose this</source>
        <translation>선택</translation>
    </message>
    <message>
        <source>Take the mark off</source>
        <translation>표시 지우기</translation>
    </message>
    <message>
        <source>The screen has just changed. Tap again.</source>
        <translation>방금 화면이 바뀌었습니다. 다시 누르세요.</translation>
    </message>
    <message>
        <source>That was not sent. Reconnecting…</source>
        <translation>보내지 못했습니다. 다시 연결하는 중…</translation>
    </message>
    <message>
        <source>Your last tap may not have arrived. Have a look.</source>
        <translation>마지막에 누른 것이 전달되지 않았을 수 있습니다. 확인해 보세요.</translation>
    </message>
    <message>
        <source>The game cannot be reached</source>
        <translation>게임에 연결할 수 없습니다</translation>
    </message>
    <message>
        <source>The host is gone</source>
        <translation>방장과 연결이 끊겼습니다</translation>
    </message>
    <message>
        <source>This page keeps trying by itself. If the big screen shows a new code, scan that.</source>
        <translation>이 화면이 알아서 계속 시도합니다. 큰 화면에 새 코드가 보이면 그것을 스캔하세요.</translation>
    </message>
    <message>
        <source>Check that this phone is on the same Wi-Fi as the computer, with no VPN. If this page is inside another app, open it in your browser.</source>
        <translation>휴대폰이 컴퓨터와 같은 Wi-Fi에 있고 VPN이 꺼져 있는지 확인하세요. 다른 앱 안에서 열렸다면 브라우저로 여세요.</translation>
    </message>
    <message>
        <source>Thanks for playing!</source>
        <translation>함께해 주셔서 고맙습니다!</translation>
    </message>
    <message>
        <source>The host has stopped inviting. Next time, scan the new code.</source>
        <translation>방장이 초대를 끝냈습니다. 다음에는 새 코드를 스캔하세요.</translation>
    </message>
    <message>
        <source>You are out of the room</source>
        <translation>방에서 나가게 되었습니다</translation>
    </message>
    <message>
        <source>The host has taken you out of the room.</source>
        <translation>방장이 방에서 내보냈습니다.</translation>
    </message>
    <message>
        <source>You have left</source>
        <translation>게임에서 나왔습니다</translation>
    </message>
    <message>
        <source>You can join again as a new guest.</source>
        <translation>새 손님으로 다시 들어올 수 있습니다.</translation>
    </message>
    <message>
        <source>Open in another tab</source>
        <translation>다른 탭에서 열려 있습니다</translation>
    </message>
    <message>
        <source>You are playing in another tab or window now.</source>
        <translation>지금 다른 탭이나 창에서 게임하고 있습니다.</translation>
    </message>
    <message>
        <source>Play here instead</source>
        <translation>여기서 하기</translation>
    </message>
    <message>
        <source>Join again</source>
        <translation>다시 참가</translation>
    </message>
</context>
<context>
    <name>PaperDialog</name>
    <message>
        <source>Preview</source>
        <translation>미리 보기</translation>
    </message>
    <message>
        <source>Save as P&amp;DF…</source>
        <translation>PDF로 저장(&amp;D)…</translation>
    </message>
</context>
<context>
    <name>PeopleDialog</name>
    <message>
        <source>People</source>
        <translation>프로필</translation>
    </message>
    <message>
        <source>Everyone has their own Tilt stars, statistics and bridge match. With two or more, a face in the corner of the window switches between them.</source>
        <translation>틸트 별, 통계, 브리지 매치는 사람마다 따로 저장됩니다. 두 명 이상이면 창 구석의 캐릭터를 눌러 사람을 바꿉니다.</translation>
    </message>
    <message>
        <source>&amp;Add a person</source>
        <translation>사람 추가(&amp;A)</translation>
    </message>
</context>
<context>
    <name>PersonRow</name>
    <message>
        <source>Name</source>
        <translation>이름</translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation>삭제…</translation>
    </message>
</context>
<context>
    <name>PhoneWords</name>
    <message>
        <source>That is not the code. Look at the big screen.</source>
        <translation>코드가 다릅니다. 큰 화면을 확인하세요.</translation>
    </message>
    <message>
        <source>The room is full.</source>
        <translation>방이 가득 찼습니다.</translation>
    </message>
    <message>
        <source>Enter a name.</source>
        <translation>이름을 입력하세요.</translation>
    </message>
    <message>
        <source>Another player has this name.</source>
        <translation>같은 이름의 플레이어가 있습니다.</translation>
    </message>
    <message>
        <source>That came too late.</source>
        <translation>한발 늦었습니다.</translation>
    </message>
    <message>
        <source>Too many wrong codes. Scan the picture on the big screen, or try again in a minute.</source>
        <translation>코드를 너무 많이 틀렸습니다. 큰 화면의 QR 코드를 스캔하거나 1분 뒤에 다시 해 보세요.</translation>
    </message>
    <message>
        <source>The room is locked.</source>
        <translation>방이 잠겨 있습니다.</translation>
    </message>
    <message>
        <source>Someone has just taken this face. Pick another.</source>
        <translation>방금 다른 사람이 이 캐릭터를 골랐습니다. 다른 것을 고르세요.</translation>
    </message>
    <message>
        <source>That seat cannot be yours.</source>
        <translation>그 자리에는 앉을 수 없습니다.</translation>
    </message>
</context>
<context>
    <name>PlayDialog</name>
    <message>
        <source>&amp;Minibridge</source>
        <translation>미니브리지(&amp;M)</translation>
    </message>
    <message>
        <source>No bidding: the side with more points chooses trumps. It is the way to learn.</source>
        <translation>비딩 없이 점수가 많은 편이 트럼프를 정합니다. 처음 배울 때 좋습니다.</translation>
    </message>
    <message>
        <source>&amp;Any contract</source>
        <translation>원하는 컨트랙트(&amp;A)</translation>
    </message>
    <message>
        <source>Against the computers, scored as in duplicate bridge.</source>
        <translation>컴퓨터와 겨루고, 듀플리케이트 방식으로 점수를 냅니다.</translation>
    </message>
    <message>
        <source>&amp;Explore</source>
        <translation>펼쳐 놓고 연구(&amp;E)</translation>
    </message>
    <message>
        <source>You play all four hands face up, and each card shows the tricks that it leads to.</source>
        <translation>네 핸드를 모두 펼쳐 놓고 직접 냅니다. 카드마다 몇 트릭이 되는지 보여 줍니다.</translation>
    </message>
    <message>
        <source>&amp;Contract</source>
        <translation>컨트랙트(&amp;C)</translation>
    </message>
    <message>
        <source>Level of the contract</source>
        <translation>컨트랙트 레벨</translation>
    </message>
    <message>
        <source>Trumps</source>
        <translation>트럼프</translation>
    </message>
    <message>
        <source>Doubling</source>
        <translation>더블 여부</translation>
    </message>
    <message>
        <source>Undoubled</source>
        <translation>더블 없음</translation>
    </message>
    <message>
        <source>Doubled</source>
        <translation>더블</translation>
    </message>
    <message>
        <source>Redoubled</source>
        <translation>리더블</translation>
    </message>
    <message>
        <source>Declarer</source>
        <translation>디클레어러</translation>
    </message>
    <message>
        <source>&amp;Your part</source>
        <translation>내 역할(&amp;Y)</translation>
    </message>
    <message>
        <source>Declare</source>
        <translation>디클레어러</translation>
    </message>
    <message>
        <source>Defend, and make the opening lead</source>
        <translation>수비: 오프닝 리드를 하는 자리</translation>
    </message>
    <message>
        <source>Defend, as the leader&apos;s partner</source>
        <translation>수비: 리드하는 사람의 파트너</translation>
    </message>
    <message>
        <source>C&amp;omputers</source>
        <translation>컴퓨터(&amp;O)</translation>
    </message>
    <message>
        <source>Ways to play</source>
        <translation>플레이 방식</translation>
    </message>
    <message>
        <source>&amp;Bridge</source>
        <translation>브리지(&amp;B)</translation>
    </message>
    <message>
        <source>Bid and play, with a coach who explains every call.</source>
        <translation>비딩하고 플레이합니다. 코치가 콜마다 뜻을 알려 줍니다.</translation>
    </message>
    <message>
        <source>Matc&amp;h</source>
        <translation>매치(&amp;H)</translation>
    </message>
    <message>
        <source>Computers hold your cards at another table, so bad cards are no bad luck.</source>
        <translation>다른 테이블에서 컴퓨터가 같은 카드로 치므로 카드가 나빠도 불리하지 않습니다.</translation>
    </message>
    <message>
        <source>Bidding &amp;practice</source>
        <translation>비딩 연습(&amp;P)</translation>
    </message>
    <message>
        <source>One call on each deal, and a verdict at once.</source>
        <translation>딜마다 콜을 한 번 하고 바로 평가를 받습니다.</translation>
    </message>
    <message>
        <source>&amp;Length</source>
        <translation>보드 수(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Topic</source>
        <translation>주제(&amp;T)</translation>
    </message>
    <message>
        <source>Play the hand &amp;when partner declares</source>
        <translation>파트너가 디클레어러일 때 내가 플레이(&amp;W)</translation>
    </message>
</context>
<context>
    <name>PlayFacts</name>
    <message>
        <source>Your side</source>
        <translation>우리 편</translation>
    </message>
    <message>
        <source>Partner has not bid. A game takes about 25 points together.</source>
        <translation>파트너는 아직 비드하지 않았습니다. 게임에는 둘이 합쳐 25점쯤 필요합니다.</translation>
    </message>
    <message>
        <source>That is your side&apos;s two hands.</source>
        <translation>우리 편 두 핸드의 합입니다.</translation>
    </message>
</context>
<context>
    <name>PlayLauncher</name>
    <message>
        <source>Leave the match?</source>
        <translation>매치를 그만둘까요?</translation>
    </message>
    <message>
        <source>It is not finished, and will not count.</source>
        <translation>아직 끝나지 않아 기록에 남지 않습니다.</translation>
    </message>
    <message>
        <source>&amp;Leave it</source>
        <translation>그만두기(&amp;L)</translation>
    </message>
    <message>
        <source>Play it in %1</source>
        <translation>플레이: %1</translation>
    </message>
    <message>
        <source>Bid and play this board</source>
        <translation>이 보드 비딩하고 플레이</translation>
    </message>
    <message>
        <source>Play this board</source>
        <translation>이 보드 플레이</translation>
    </message>
    <message>
        <source>Go on with the match</source>
        <translation>매치 계속하기</translation>
    </message>
    <message>
        <source>Go on playing</source>
        <translation>계속 플레이</translation>
    </message>
    <message>
        <source>Go on playing board %1</source>
        <translation>%1번 보드 이어서 하기</translation>
    </message>
    <message>
        <source>Go on with board %1 of an earlier set</source>
        <translation>이전 세트의 %1번 보드 계속</translation>
    </message>
    <message>
        <source>Go on with board %1 of %2</source>
        <translation>%2 %1번 보드 계속</translation>
    </message>
    <message>
        <source>The first two are partners, and so are the last two.</source>
        <translation>위의 둘이 한편, 아래 둘이 한편입니다.</translation>
    </message>
    <message>
        <source>With bidding</source>
        <translation>비딩하기</translation>
    </message>
    <message>
        <source>Without it, this is Minibridge.</source>
        <translation>비딩이 없으면 미니브리지입니다.</translation>
    </message>
</context>
<context>
    <name>PlayPanel</name>
    <message>
        <source>Tricks won</source>
        <translation>딴 트릭</translation>
    </message>
    <message>
        <source>Next &amp;deal</source>
        <translation>다음 딜(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Hint</source>
        <translation>힌트(&amp;H)</translation>
    </message>
    <message>
        <source>Next &amp;recorded card</source>
        <translation>기록된 다음 카드(&amp;R)</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>보여 주기</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>다시 시도</translation>
    </message>
    <message>
        <source>Points together</source>
        <translation>둘이 합친 점수</translation>
    </message>
    <message>
        <source>Play the computers from here</source>
        <translation>여기부터 컴퓨터와 플레이</translation>
    </message>
    <message>
        <source>The auction</source>
        <translation>비딩</translation>
    </message>
    <message>
        <source>The match</source>
        <translation>매치</translation>
    </message>
    <message>
        <source>Leave the table</source>
        <translation>테이블에서 나가기</translation>
    </message>
    <message>
        <source>&amp;Other ways to play…</source>
        <translation>다른 플레이 방식(&amp;O)…</translation>
    </message>
    <message>
        <source>&amp;Claim or concede…</source>
        <translation>클레임 또는 포기(&amp;C)…</translation>
    </message>
    <message>
        <source>Show &amp;me the better line</source>
        <translation>더 나은 진행 보여 주기(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Try again from there</source>
        <translation>거기부터 다시 하기(&amp;T)</translation>
    </message>
    <message>
        <source>Next recorded tric&amp;k</source>
        <translation>기록의 다음 트릭(&amp;K)</translation>
    </message>
    <message>
        <source>Back one card</source>
        <translation>한 장 뒤로</translation>
    </message>
    <message>
        <source>Back one trick</source>
        <translation>한 트릭 뒤로</translation>
    </message>
    <message>
        <source>Play the computers &amp;from here</source>
        <translation>여기부터 컴퓨터와 플레이(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Explain Minibridge as I play</source>
        <translation>미니브리지를 하면서 설명 보기(&amp;E)</translation>
    </message>
    <message>
        <source>Expla&amp;in the calls</source>
        <translation>콜의 뜻 보기(&amp;I)</translation>
    </message>
    <message>
        <source>&amp;Leave the table</source>
        <translation>테이블에서 나가기(&amp;L)</translation>
    </message>
</context>
<context>
    <name>PlayPictures</name>
    <message>
        <source>game</source>
        <translation>게임</translation>
    </message>
    <message>
        <source>slam</source>
        <translation>슬램</translation>
    </message>
    <message>
        <source>The match</source>
        <translation>매치</translation>
    </message>
    <message>
        <source>This table</source>
        <translation>이 테이블</translation>
    </message>
    <message>
        <source>Other table</source>
        <translation>다른 테이블</translation>
    </message>
</context>
<context>
    <name>PlayWords</name>
    <message>
        <source>Dummy</source>
        <translation>더미</translation>
    </message>
    <message>
        <source>Declarer</source>
        <translation>디클레어러</translation>
    </message>
    <message>
        <source>Partner</source>
        <translation>파트너</translation>
    </message>
    <message numerus="yes">
        <source>%n point(s)</source>
        <translation>
            <numerusform>%n점</numerusform>
        </translation>
    </message>
    <message>
        <source>Board %1</source>
        <translation>보드 %1</translation>
    </message>
    <message>
        <source>Explore</source>
        <translation>연구</translation>
    </message>
    <message>
        <source>Minibridge</source>
        <translation>미니브리지</translation>
    </message>
    <message>
        <source>Review</source>
        <comment>a game</comment>
        <translation>복기</translation>
    </message>
    <message>
        <source>No contract</source>
        <translation>컨트랙트 없음</translation>
    </message>
    <message>
        <source>%1 to play</source>
        <translation>%1 차례</translation>
    </message>
    <message>
        <source>Choose the contract</source>
        <translation>컨트랙트를 고르세요</translation>
    </message>
    <message>
        <source>Play from dummy</source>
        <translation>더미의 카드를 내세요</translation>
    </message>
    <message numerus="yes">
        <source>Your side has %n point(s).</source>
        <translation>
            <numerusform>우리 편은 %n점입니다.</numerusform>
        </translation>
    </message>
    <message>
        <source>Lead any card.</source>
        <translation>아무 카드나 먼저 내세요.</translation>
    </message>
    <message>
        <source>Follow suit: %1</source>
        <translation>같은 무늬를 내세요: %1</translation>
    </message>
    <message>
        <source>No %1 left, so play any card.</source>
        <translation>%1 카드가 없으니 아무거나 내세요.</translation>
    </message>
    <message>
        <source>Trumps are %1. Even the lowest trump beats every card of another suit.</source>
        <translation>트럼프는 %1입니다. 가장 낮은 트럼프도 다른 무늬의 모든 카드를 이깁니다.</translation>
    </message>
    <message>
        <source>Whoever wins a trick starts the next one. The ace is the highest card.</source>
        <translation>트릭을 딴 사람이 다음 트릭의 첫 카드를 냅니다. A가 가장 높습니다.</translation>
    </message>
    <message>
        <source>Choose the contract first.</source>
        <translation>먼저 컨트랙트를 고르세요.</translation>
    </message>
    <message>
        <source>You must follow suit while you can: %1</source>
        <translation>같은 무늬가 있으면 꼭 내야 합니다: %1</translation>
    </message>
    <message>
        <source>Play from your own hand.</source>
        <translation>내 핸드에서 내세요.</translation>
    </message>
    <message>
        <source>Game in %1</source>
        <translation>%1 게임</translation>
    </message>
    <message>
        <source>Part score in %1</source>
        <translation>%1 파트 스코어</translation>
    </message>
    <message>
        <source>The side with more points declares.</source>
        <translation>점수가 많은 편이 컨트랙트를 정합니다.</translation>
    </message>
    <message>
        <source>Declarer needs %1 of the 13 tricks.</source>
        <translation>디클레어러는 13트릭 중 %1트릭을 따야 합니다.</translation>
    </message>
    <message>
        <source>You need %1 of the 13 tricks.</source>
        <translation>13트릭 중 %1트릭을 따야 합니다.</translation>
    </message>
    <message numerus="yes">
        <source>Your side needs %n trick(s) to defeat it.</source>
        <translation>
            <numerusform>우리 편이 %n트릭을 따면 막아 냅니다.</numerusform>
        </translation>
    </message>
    <message>
        <source>You choose: %1</source>
        <translation>나: %1 선택</translation>
    </message>
    <message>
        <source>%1 chooses: %2</source>
        <translation>%1: %2 선택</translation>
    </message>
    <message>
        <source>You lead %1.</source>
        <translation>나: %1 리드</translation>
    </message>
    <message>
        <source>%1 leads %2.</source>
        <translation>%1: %2 리드</translation>
    </message>
    <message>
        <source>You play %1.</source>
        <translation>나: %1</translation>
    </message>
    <message>
        <source>%1 plays %2.</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>You win trick %1.</source>
        <translation>나: %1번째 트릭 획득</translation>
    </message>
    <message>
        <source>%1 wins trick %2.</source>
        <translation>%1: %2번째 트릭 획득</translation>
    </message>
    <message>
        <source>20 points each</source>
        <translation>양쪽 모두 20점</translation>
    </message>
    <message>
        <source>You made it!</source>
        <translation>성공했습니다!</translation>
    </message>
    <message>
        <source>You defeated it!</source>
        <translation>막아 냈습니다!</translation>
    </message>
    <message>
        <source>Declarer made it</source>
        <translation>디클레어러가 성공했습니다</translation>
    </message>
    <message numerus="yes">
        <source>%n trick(s) short</source>
        <translation>
            <numerusform>%n트릭 모자랐습니다</numerusform>
        </translation>
    </message>
    <message>
        <source>Neither side has more, so there is no contract.</source>
        <translation>점수가 같아서 이번 딜은 컨트랙트가 없습니다.</translation>
    </message>
    <message>
        <source>Declarer scores %1.</source>
        <translation>디클레어러 득점: %1</translation>
    </message>
    <message>
        <source>Your side scores %1.</source>
        <translation>우리 편 득점: %1</translation>
    </message>
    <message>
        <source>You cannot win this trick, so throw away a card that you do not need.</source>
        <translation>이 트릭은 딸 수 없으니, 필요 없는 카드를 버리세요.</translation>
    </message>
    <message>
        <source>Declarer %1, defenders %2</source>
        <translation>디클레어러 %1, 수비 %2</translation>
    </message>
    <message>
        <source>Your side has won %1, and theirs %2.</source>
        <translation>우리 편 %1트릭, 상대편 %2트릭</translation>
    </message>
    <message>
        <source>Tricks for declarer: %1. With best play by everyone: %2.</source>
        <translation>디클레어러가 딴 트릭: %1. 모두 최선으로 냈다면: %2.</translation>
    </message>
    <message>
        <source>Tricks for declarer: %1.</source>
        <translation>디클레어러가 딴 트릭: %1.</translation>
    </message>
    <message>
        <source>Bidding practice</source>
        <translation>비딩 연습</translation>
    </message>
    <message>
        <source>Bridge</source>
        <translation>브리지</translation>
    </message>
    <message>
        <source>Your call</source>
        <translation>콜할 차례</translation>
    </message>
    <message>
        <source>Play for partner</source>
        <translation>파트너의 카드 내기</translation>
    </message>
    <message numerus="yes">
        <source>You hold %n point(s).</source>
        <translation>
            <numerusform>내 핸드는 %n점입니다.</numerusform>
        </translation>
    </message>
    <message>
        <source>You and the player opposite are a side, and you win tricks together: a trick is one card from each player.</source>
        <translation>맞은편 사람과 한편이 되어 함께 트릭을 땁니다. 한 사람이 한 장씩 내면 한 트릭입니다.</translation>
    </message>
    <message>
        <source>An ace counts 4 points, a king 3, a queen 2 and a jack 1, and your side has more, so you set the goal.</source>
        <translation>A는 4점, K는 3점, Q는 2점, J는 1점인데 우리 편 점수가 더 많으니 내가 목표를 정합니다.</translation>
    </message>
    <message>
        <source>Trumps are a suit that beats the rest: take ♠ or ♥ if your two hands hold eight, and otherwise NT, no trumps.</source>
        <translation>트럼프는 다른 무늬를 모두 이기는 무늬입니다. 두 핸드에 ♠나 ♥가 8장 있으면 그 무늬를, 없으면 NT(노트럼프)를 고르세요.</translation>
    </message>
    <message>
        <source>Game needs more tricks than a part score and scores far more, so try it with 25 points.</source>
        <translation>게임은 파트 스코어보다 트릭이 더 필요하지만 득점이 훨씬 크니 25점이면 도전하세요.</translation>
    </message>
    <message>
        <source>You lead first: a low card of your longest suit is a good start.</source>
        <translation>내가 먼저 냅니다. 가장 긴 무늬의 낮은 카드로 시작하면 좋습니다.</translation>
    </message>
    <message>
        <source>Play the suit that was led if you can: its highest card wins the trick.</source>
        <translation>처음 나온 무늬가 있으면 그 무늬를 내세요. 그중 가장 높은 카드가 트릭을 땁니다.</translation>
    </message>
    <message>
        <source>It is your partner&apos;s turn, so play from that hand.</source>
        <translation>파트너 차례이니 그 핸드에서 내세요.</translation>
    </message>
    <message>
        <source>%1.</source>
        <comment>a sentence</comment>
        <translation>%1.</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <comment>a player and their cards</comment>
        <translation>%1: %2.</translation>
    </message>
    <message>
        <source>You call: %1</source>
        <translation>내 콜: %1</translation>
    </message>
    <message>
        <source>%1 calls: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>The contract is %1.</source>
        <translation>컨트랙트: %1.</translation>
    </message>
    <message numerus="yes">
        <source>%1 of the last %n trick(s) claimed.</source>
        <translation>
            <numerusform>남은 %n트릭 중 %1트릭을 클레임했습니다.</numerusform>
        </translation>
    </message>
    <message>
        <source>Passed out</source>
        <translation>패스 아웃</translation>
    </message>
    <message>
        <source>Nobody bid, so nobody scores.</source>
        <translation>아무도 비드하지 않아 득점이 없습니다.</translation>
    </message>
    <message>
        <source>Madang was built without the DDS library, so there is no Expert, review of the cards or count of tricks.</source>
        <translation>DDS 라이브러리 없이 빌드되어 ‘고수’ 난이도, 카드 복기, 트릭 계산을 쓸 수 없습니다.</translation>
    </message>
    <message>
        <source>You are declarer, so you also choose the cards of your partner&apos;s open hand, called dummy.</source>
        <translation>내가 디클레어러이므로 파트너가 펼쳐 놓은 핸드(더미)의 카드도 내가 고릅니다.</translation>
    </message>
    <message>
        <source>A trump is winning this trick, but you must still play the suit that was led.</source>
        <translation>트럼프가 이기고 있지만 그래도 처음 나온 무늬를 내야 합니다.</translation>
    </message>
    <message>
        <source>Your turn to play</source>
        <translation>내가 낼 차례</translation>
    </message>
    <message>
        <source>The coach&apos;s answer</source>
        <translation>코치의 답</translation>
    </message>
</context>
<context>
    <name>Players</name>
    <message>
        <source>Person</source>
        <translation>사람</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>쉬움</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>보통</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>어려움</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>고수</translation>
    </message>
</context>
<context>
    <name>PrintOptions</name>
    <message>
        <source>&amp;Layout</source>
        <translation>양식(&amp;L)</translation>
    </message>
    <message>
        <source>Hand records, 18 to a page</source>
        <translation>핸드 레코드(한 페이지에 18보드)</translation>
    </message>
    <message>
        <source>Large diagrams with auction and notes</source>
        <translation>비딩과 메모가 있는 큰 그림</translation>
    </message>
    <message>
        <source>Seat</source>
        <translation>자리</translation>
    </message>
    <message>
        <source>&amp;Red hearts and diamonds</source>
        <translation>하트와 다이아몬드를 빨간색으로(&amp;R)</translation>
    </message>
    <message>
        <source>Print the boards</source>
        <translation>보드 인쇄</translation>
    </message>
    <message>
        <source>&amp;Tricks with best play, and par</source>
        <translation>최선의 트릭 수와 파(&amp;T)</translation>
    </message>
    <message>
        <source>The boards are not numbered in order. The Edit menu can renumber them.</source>
        <translation>보드 번호가 순서대로가 아닙니다. 편집 메뉴에서 다시 매길 수 있습니다.</translation>
    </message>
    <message>
        <source>Hands for each seat</source>
        <translation>자리별 핸드</translation>
    </message>
    <message>
        <source>“What do you bid?”, with answers</source>
        <translation>비딩 문제지와 정답</translation>
    </message>
    <message>
        <source>All four</source>
        <translation>네 자리 모두</translation>
    </message>
</context>
<context>
    <name>Printing</name>
    <message>
        <source>PDF files (*.pdf)</source>
        <translation>PDF 파일 (*.pdf)</translation>
    </message>
    <message>
        <source>The pages were sent to the printer.</source>
        <translation>프린터로 보냈습니다.</translation>
    </message>
    <message>
        <source>The printer did not take the pages.</source>
        <translation>프린터로 보내지 못했습니다.</translation>
    </message>
    <message>
        <source>No printer is set up on this computer. Save as PDF instead.</source>
        <translation>이 컴퓨터에 설정된 프린터가 없습니다. 대신 PDF로 저장하세요.</translation>
    </message>
</context>
<context>
    <name>PupilPhone</name>
    <message>
        <source>What is the answer? Tap it if you have it.</source>
        <translation>답이 뭘까요? 내 판에 있으면 누르세요.</translation>
    </message>
    <message>
        <source>Tap it if it is on your card.</source>
        <translation>내 판에 있으면 누르세요.</translation>
    </message>
    <message>
        <source>Wait for the first call.</source>
        <translation>시작할 때까지 기다리세요.</translation>
    </message>
    <message>
        <source>Lines: %1 of %2</source>
        <translation>%1빙고 (목표 %2빙고)</translation>
    </message>
    <message>
        <source>Bingo!</source>
        <translation>빙고!</translation>
    </message>
    <message>
        <source>Your card is right.</source>
        <translation>확인해 보니 맞았습니다!</translation>
    </message>
    <message>
        <source>Your Bingo was heard. It is checked when the answer is shown.</source>
        <translation>빙고를 외쳤습니다. 정답이 나오면 확인합니다.</translation>
    </message>
    <message>
        <source>You have won, and can play on.</source>
        <translation>빙고 성공! 계속해도 됩니다.</translation>
    </message>
    <message>
        <source>Not yet: what is crossed out has not been called.</source>
        <translation>아직입니다. 취소선이 그어진 칸은 아직 부르지 않은 것입니다.</translation>
    </message>
    <message>
        <source>%1 · card %2</source>
        <translation>%1 · %2번 판</translation>
    </message>
    <message>
        <source>When something on your card is called, tap it. Tap it again to take the mark off.</source>
        <translation>부른 것이 내 판에 있으면 누르세요. 다시 누르면 표시가 지워집니다.</translation>
    </message>
    <message numerus="yes">
        <source>A line is a full row, column or diagonal. When you have %n line(s), press Bingo!</source>
        <translation>
            <numerusform>가로, 세로, 대각선 중 하나를 다 채우면 한 줄입니다. %n줄이 되면 ‘빙고!’를 누르세요.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>PupilsDialog</name>
    <message>
        <source>The class</source>
        <translation>학생 목록</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>이름</translation>
    </message>
    <message>
        <source>Card</source>
        <translation>판</translation>
    </message>
    <message>
        <source>How near</source>
        <translation>빙고까지</translation>
    </message>
</context>
<context>
    <name>QuickGame</name>
    <message>
        <source>&amp;Quick game. Claims for each player:</source>
        <translation>빠른 게임(&amp;Q). 한 사람이 선언하는 횟수:</translation>
    </message>
    <message>
        <source>Claims for each player</source>
        <translation>한 사람이 선언하는 횟수</translation>
    </message>
</context>
<context>
    <name>RaceEntry</name>
    <message>
        <source>Flying Chess</source>
        <translation>주사위 경주</translation>
    </message>
    <message>
        <source>Press Space or click the die to roll. Point at a square to see what it does.</source>
        <translation>Space 키를 누르거나 주사위를 클릭해 굴리세요. 칸을 가리키면 효과가 보입니다.</translation>
    </message>
</context>
<context>
    <name>RacePanel</name>
    <message>
        <source>Die</source>
        <translation>주사위</translation>
    </message>
    <message>
        <source>Roll the die</source>
        <translation>주사위 굴리기</translation>
    </message>
    <message>
        <source>Squares, in the order of play</source>
        <translation>현재 칸(진행 순서대로)</translation>
    </message>
    <message>
        <source>New game…</source>
        <translation>새 게임…</translation>
    </message>
    <message>
        <source>&amp;Roll the die</source>
        <translation>주사위 굴리기(&amp;R)</translation>
    </message>
    <message>
        <source>Show the &amp;odds</source>
        <translation>승률 보기(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Hint</source>
        <translation>힌트(&amp;H)</translation>
    </message>
    <message>
        <source>Roll for &amp;me, until there is a choice</source>
        <translation>고를 일이 생길 때까지 자동으로 굴리기(&amp;M)</translation>
    </message>
</context>
<context>
    <name>RacePhone</name>
    <message>
        <source>Roll the die</source>
        <translation>주사위 굴리기</translation>
    </message>
    <message>
        <source>Lucky wheel: pick whom to swap with or bomb.</source>
        <translation>행운의 룰렛: 자리를 바꾸거나 폭격할 상대를 고르세요.</translation>
    </message>
    <message>
        <source>Flying Chess</source>
        <translation>주사위 경주</translation>
    </message>
    <message>
        <source>%1 · misses a turn</source>
        <translation>%1 · 한 턴 쉬기</translation>
    </message>
    <message>
        <source>Roll the die, and move that far. The first to reach 99 wins.</source>
        <translation>주사위를 굴려 나온 만큼 갑니다. 99에 먼저 도착하면 이깁니다.</translation>
    </message>
    <message>
        <source>Land on someone, and they go back 6. A mine sends you back 6, a tunnel takes you forward 10, and a pause costs you a turn.</source>
        <translation>다른 말이 있는 칸에 멈추면 그 말이 6칸 뒤로 갑니다. 지뢰는 6칸 뒤로, 터널은 10칸 앞으로 보내고, 쉬기 칸에서는 한 턴을 쉽니다.</translation>
    </message>
    <message>
        <source>At the lucky wheel, swap places with someone or bomb them back 6.</source>
        <translation>행운의 룰렛에서는 상대와 자리를 바꾸거나, 상대를 폭격해 6칸 뒤로 보냅니다.</translation>
    </message>
    <message>
        <source>At the lucky wheel, swap places with someone or bomb them back to the start.</source>
        <translation>행운의 룰렛에서는 상대와 자리를 바꾸거나, 상대를 폭격해 출발점으로 보냅니다.</translation>
    </message>
    <message>
        <source>You will miss your next turn.</source>
        <translation>다음 차례는 쉽니다.</translation>
    </message>
    <message numerus="yes">
        <source>%n square(s) to go.</source>
        <translation>
            <numerusform>도착까지 %n칸 남았습니다.</numerusform>
        </translation>
    </message>
    <message>
        <source>You rolled</source>
        <translation>내 주사위</translation>
    </message>
    <message>
        <source>%1 rolled</source>
        <translation>%1의 주사위</translation>
    </message>
    <message>
        <source>The squares ahead</source>
        <translation>앞에 있는 칸</translation>
    </message>
    <message>
        <source>Pick one</source>
        <translation>하나를 고르세요</translation>
    </message>
    <message>
        <source>Wheel</source>
        <comment>on a small chip</comment>
        <translation>룰렛</translation>
    </message>
    <message>
        <source>Pause</source>
        <comment>on a small chip</comment>
        <translation>쉬기</translation>
    </message>
    <message>
        <source>Finish</source>
        <comment>on a small chip</comment>
        <translation>도착</translation>
    </message>
</context>
<context>
    <name>RaceWords</name>
    <message>
        <source>Lucky wheel</source>
        <translation>행운의 룰렛</translation>
    </message>
    <message>
        <source>Mine</source>
        <translation>지뢰</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>한 턴 쉬기</translation>
    </message>
    <message>
        <source>Time tunnel</source>
        <translation>타임 터널</translation>
    </message>
    <message>
        <source>Swap or bomb</source>
        <translation>바꾸기/폭격</translation>
    </message>
    <message>
        <source>Back 6</source>
        <translation>6칸 뒤로</translation>
    </message>
    <message>
        <source>Miss a turn</source>
        <translation>다음 턴 쉼</translation>
    </message>
    <message>
        <source>Forward 10</source>
        <translation>10칸 앞으로</translation>
    </message>
    <message>
        <source>Start. Nobody is sent back from here.</source>
        <translation>출발. 여기서는 잡히지 않습니다.</translation>
    </message>
    <message>
        <source>Finish. The first to get here wins.</source>
        <translation>도착. 먼저 오면 이깁니다.</translation>
    </message>
    <message>
        <source>Square %1</source>
        <translation>%1번 칸</translation>
    </message>
    <message>
        <source>Square %1 · %2: %3</source>
        <translation>%1번 칸 · %2: %3</translation>
    </message>
    <message>
        <source>You roll %1 and go to %2.</source>
        <translation>내 주사위 %1: %2번 칸으로 갑니다.</translation>
    </message>
    <message>
        <source>%1 rolls %2 and goes to %3.</source>
        <translation>%1의 주사위 %2: %3번 칸으로 갑니다.</translation>
    </message>
    <message>
        <source>You hit a mine: back to %1.</source>
        <translation>나: 지뢰를 밟아 %1번 칸으로 밀려납니다.</translation>
    </message>
    <message>
        <source>%1 hits a mine: back to %2.</source>
        <translation>%1: 지뢰를 밟아 %2번 칸으로 밀려납니다.</translation>
    </message>
    <message>
        <source>You take the tunnel to %1.</source>
        <translation>나: 터널을 지나 %1번 칸으로 갑니다.</translation>
    </message>
    <message>
        <source>%1 takes the tunnel to %2.</source>
        <translation>%1: 터널을 지나 %2번 칸으로 갑니다.</translation>
    </message>
    <message>
        <source>You must miss a turn.</source>
        <translation>나: 한 턴 쉬게 됩니다.</translation>
    </message>
    <message>
        <source>%1 must miss a turn.</source>
        <translation>%1: 한 턴 쉬게 됩니다.</translation>
    </message>
    <message>
        <source>You reach the lucky wheel.</source>
        <translation>나: 행운의 룰렛 칸에 멈춥니다.</translation>
    </message>
    <message>
        <source>%1 reaches the lucky wheel.</source>
        <translation>%1: 행운의 룰렛 칸에 멈춥니다.</translation>
    </message>
    <message>
        <source>You swap places with %1.</source>
        <translation>나 ↔ %1: 자리를 바꿉니다.</translation>
    </message>
    <message>
        <source>%1 swaps places with %2.</source>
        <translation>%1 ↔ %2: 자리를 바꿉니다.</translation>
    </message>
    <message>
        <source>You bomb %1 back to %2.</source>
        <translation>내 폭격! %1 → %2번 칸</translation>
    </message>
    <message>
        <source>%1 bombs %2 back to %3.</source>
        <translation>%1의 폭격! %2 → %3번 칸</translation>
    </message>
    <message>
        <source>You sit this turn out.</source>
        <translation>나: 이번 턴을 쉽니다.</translation>
    </message>
    <message>
        <source>%1 sits this turn out.</source>
        <translation>%1: 이번 턴을 쉽니다.</translation>
    </message>
    <message>
        <source>You are bumped back to %1.</source>
        <translation>나: 말이 잡혀 %1번 칸으로 밀려납니다.</translation>
    </message>
    <message>
        <source>%1 is bumped back to %2.</source>
        <translation>%1: 말이 잡혀 %2번 칸으로 밀려납니다.</translation>
    </message>
    <message>
        <source>Bomb %1</source>
        <translation>%1의 말 폭격</translation>
    </message>
    <message numerus="yes">
        <source>The lead changed %n time(s)</source>
        <translation>
            <numerusform>역전 %n번</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n bomb(s)</source>
        <translation>
            <numerusform>폭격 %n번</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n swap(s)</source>
        <translation>
            <numerusform>자리 바꾸기 %n번</numerusform>
        </translation>
    </message>
    <message>
        <source>Swap with %1</source>
        <translation>자리 바꾸기: %1</translation>
    </message>
    <message numerus="yes">
        <source>Swap with %1: you gain %n square(s), and they lose as many.</source>
        <translation>
            <numerusform>%1의 말과 자리를 바꾸세요. 나는 %n칸 앞으로, 상대는 그만큼 뒤로 갑니다.</numerusform>
        </translation>
    </message>
    <message>
        <source>Swap with %1: square %2 has the better road ahead.</source>
        <translation>%1의 말과 자리를 바꾸세요. %2번 칸의 앞길이 더 좋습니다.</translation>
    </message>
    <message>
        <source>Bomb %1. They are on 0, so nothing happens, but you have to choose something.</source>
        <translation>%1의 말을 폭격하세요. 이미 0번 칸이라 아무 일도 없지만, 하나는 꼭 골라야 합니다.</translation>
    </message>
    <message numerus="yes">
        <source>Bomb %1: they lose %n square(s).</source>
        <translation>
            <numerusform>%1의 말을 폭격하세요. 상대가 %n칸을 잃습니다.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A swap would send you back %n square(s).</source>
        <translation>
            <numerusform>자리를 바꾸면 내가 %n칸 뒤로 갑니다.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A swap would gain you only %n square(s).</source>
        <translation>
            <numerusform>자리를 바꾸면 %n칸밖에 얻지 못합니다.</numerusform>
        </translation>
    </message>
    <message>
        <source>Your chance to win is then %1%, and otherwise %2%.</source>
        <translation>그러면 이길 확률은 %1%, 아니면 %2%입니다.</translation>
    </message>
</context>
<context>
    <name>RandomDialog</name>
    <message>
        <source>Random puzzle</source>
        <translation>무작위 퍼즐</translation>
    </message>
    <message>
        <source>&amp;Difficulty</source>
        <translation>난이도(&amp;D)</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>가로</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>세로</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>진행률</translation>
    </message>
</context>
<context>
    <name>ReadingForm</name>
    <message>
        <source>&amp;Separator</source>
        <translation>구분 기호(&amp;S)</translation>
    </message>
    <message>
        <source>First &amp;row</source>
        <translation>시작 행(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Words</source>
        <translation>낱말(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Clues</source>
        <translation>문제(&amp;C)</translation>
    </message>
</context>
<context>
    <name>Recipes</name>
    <message>
        <source>Stayman</source>
        <translation>스테이먼</translation>
    </message>
    <message>
        <source>Transfers</source>
        <translation>트랜스퍼</translation>
    </message>
    <message>
        <source>A major-suit game</source>
        <translation>메이저 게임</translation>
    </message>
    <message>
        <source>3NT</source>
        <translation>3NT</translation>
    </message>
    <message>
        <source>A slam</source>
        <translation>슬램</translation>
    </message>
    <message>
        <source>Any hand</source>
        <translation>조건 없음</translation>
    </message>
    <message>
        <source>1NT opening</source>
        <translation>1NT 오프닝</translation>
    </message>
    <message>
        <source>Weak 1NT opening</source>
        <translation>위크 1NT 오프닝</translation>
    </message>
    <message>
        <source>2NT opening</source>
        <translation>2NT 오프닝</translation>
    </message>
    <message>
        <source>Strong 2♣</source>
        <translation>스트롱 2♣</translation>
    </message>
    <message>
        <source>1♠ opening</source>
        <translation>1♠ 오프닝</translation>
    </message>
    <message>
        <source>1♥ opening</source>
        <translation>1♥ 오프닝</translation>
    </message>
    <message>
        <source>Weak 2♠</source>
        <translation>위크 2♠</translation>
    </message>
    <message>
        <source>Weak 2♥</source>
        <translation>위크 2♥</translation>
    </message>
    <message>
        <source>Weak 2♦</source>
        <translation>위크 2♦</translation>
    </message>
    <message>
        <source>Weak two</source>
        <translation>위크 투</translation>
    </message>
    <message>
        <source>Pre-empt</source>
        <translation>프리엠트</translation>
    </message>
</context>
<context>
    <name>RecordCard</name>
    <message>
        <source>Played</source>
        <translation>게임 수</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>승</translation>
    </message>
    <message>
        <source>Best streak</source>
        <translation>최다 연승</translation>
    </message>
    <message>
        <source>Wins against the computer</source>
        <translation>컴퓨터를 이긴 횟수</translation>
    </message>
    <message numerus="yes">
        <source>%n win(s) in a row now</source>
        <translation>
            <numerusform>지금 %n연승 중</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n draw(s)</source>
        <translation>
            <numerusform>무승부 %n번</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n game(s) with a hint or an undo</source>
        <translation>
            <numerusform>힌트나 무르기를 쓴 게임 %n번</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n game(s) among people</source>
        <translation>
            <numerusform>사람끼리 한 게임 %n번</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ReviewBox</name>
    <message>
        <source>‹ Previous</source>
        <translation>‹ 이전</translation>
    </message>
    <message>
        <source>Next ›</source>
        <translation>다음 ›</translation>
    </message>
    <message>
        <source>Who wins with best play</source>
        <translation>서로 최선일 때 이기는 쪽</translation>
    </message>
    <message>
        <source>Try again from here</source>
        <translation>여기서부터 다시 하기</translation>
    </message>
    <message>
        <source>Close the review</source>
        <translation>복기 닫기</translation>
    </message>
</context>
<context>
    <name>SaveFile</name>
    <message>
        <source>A save was damaged, so it was not used. It is kept as %1</source>
        <translation>저장 파일이 손상되어 불러오지 않았습니다. 보관 위치: %1</translation>
    </message>
    <message>
        <source>A save comes from a newer Madang, so it was not used. It is kept as %1</source>
        <translation>더 새로운 버전에서 만든 저장 파일이라 불러오지 않았습니다. 보관 위치: %1</translation>
    </message>
    <message>
        <source>A save could not be read, so it was not used. It is kept as %1</source>
        <translation>저장 파일을 읽을 수 없어 불러오지 않았습니다. 보관 위치: %1</translation>
    </message>
    <message>
        <source>A save cannot be read just now, so it is left as it is. Start Madang again to use it: %1</source>
        <translation>지금은 저장 파일을 읽을 수 없어 그대로 두었습니다. 이 파일을 쓰려면 마당을 다시 시작하세요: %1</translation>
    </message>
</context>
<context>
    <name>SaveLosses</name>
    <message>
        <source>That file is a match. Madang keeps one room of it, and the other room would be lost.</source>
        <translation>그 파일은 팀 경기 기록입니다. 마당은 한 룸만 보관하므로 다른 룸의 기록이 사라집니다.</translation>
    </message>
    <message>
        <source>That file holds scores, other tags or other things that Madang does not keep.</source>
        <translation>그 파일에는 점수나 다른 태그처럼 마당이 보관하지 않는 내용이 있습니다.</translation>
    </message>
    <message>
        <source>That file holds tables and par, and not all of these boards have been analysed.</source>
        <translation>그 파일에는 분석표와 파 컨트랙트가 있는데, 아직 분석하지 않은 보드가 있습니다.</translation>
    </message>
</context>
<context>
    <name>ScoreWords</name>
    <message numerus="yes">
        <source>%n trick(s) short × %1</source>
        <translation>
            <numerusform>%n트릭 부족 × %1</numerusform>
        </translation>
    </message>
    <message>
        <source>To the defenders</source>
        <translation>수비 편 득점</translation>
    </message>
    <message numerus="yes">
        <source>%n trick(s) past six × %1</source>
        <translation>
            <numerusform>기본 6트릭을 뺀 %n트릭 × %1</numerusform>
        </translation>
    </message>
    <message>
        <source>More for no-trumps</source>
        <translation>노트럼프 추가점</translation>
    </message>
    <message numerus="yes">
        <source>%n extra trick(s) × %1</source>
        <translation>
            <numerusform>초과 %n트릭 × %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Part-score bonus</source>
        <translation>파트 스코어 보너스</translation>
    </message>
    <message>
        <source>Game bonus, vulnerable</source>
        <translation>게임 보너스(벌)</translation>
    </message>
    <message>
        <source>Game bonus</source>
        <translation>게임 보너스</translation>
    </message>
    <message>
        <source>Slam bonus</source>
        <translation>슬램 보너스</translation>
    </message>
    <message>
        <source>For making it doubled</source>
        <translation>더블 성공 보너스</translation>
    </message>
    <message>
        <source>To declarer&apos;s side</source>
        <translation>디클레어러 편 득점</translation>
    </message>
    <message>
        <source>Passed out</source>
        <translation>패스 아웃</translation>
    </message>
    <message numerus="yes">
        <source>%1 IMP(s)</source>
        <translation>
            <numerusform>%1 IMP</numerusform>
        </translation>
    </message>
    <message>
        <source>Match · board %1 of %2</source>
        <translation>매치 · 보드 %1/%2</translation>
    </message>
    <message>
        <source>The other table is still playing.</source>
        <translation>다른 테이블은 아직 플레이 중입니다.</translation>
    </message>
    <message>
        <source>The match is drawn</source>
        <translation>매치는 무승부입니다</translation>
    </message>
    <message numerus="yes">
        <source>North–South won the match by %n IMP(s)</source>
        <translation>
            <numerusform>남북이 %n IMP 차로 이겼습니다</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>East–West won the match by %n IMP(s)</source>
        <translation>
            <numerusform>동서가 %n IMP 차로 이겼습니다</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You won the match by %n IMP(s)!</source>
        <translation>
            <numerusform>%n IMP 차로 매치에서 이겼습니다!</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You lost the match by %n IMP(s)</source>
        <translation>
            <numerusform>%n IMP 차로 매치에서 졌습니다</numerusform>
        </translation>
    </message>
    <message>
        <source>Good calls: %1 of %2</source>
        <translation>좋은 콜: %2번 중 %1번</translation>
    </message>
    <message numerus="yes">
        <source>Total after %n deal(s): %1</source>
        <translation>
            <numerusform>%n딜 합계: %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>North–South after %n deal(s): %1</source>
        <translation>
            <numerusform>%n딜 뒤 남북 합계: %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n short, doubled × %1</source>
        <translation>
            <numerusform>%n트릭 부족(더블) × %1</numerusform>
        </translation>
    </message>
    <message>
        <source>At the other table the same cards scored %1 (%2). The difference of %3 is worth %4.</source>
        <translation>다른 테이블에서는 같은 카드로 %1점이었습니다(%2). %3점 차이는 %4입니다.</translation>
    </message>
</context>
<context>
    <name>SeatRow</name>
    <message>
        <source>Who plays this seat</source>
        <translation>이 자리의 플레이어</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>이름</translation>
    </message>
</context>
<context>
    <name>SeatedPlayers</name>
    <message>
        <source>you</source>
        <translation>나</translation>
    </message>
    <message>
        <source>Your turn</source>
        <translation>내 차례</translation>
    </message>
    <message>
        <source>%1&apos;s turn</source>
        <translation>%1 차례</translation>
    </message>
    <message>
        <source>You won!</source>
        <translation>이겼습니다!</translation>
    </message>
    <message>
        <source>%1 won!</source>
        <translation>%1 승리!</translation>
    </message>
    <message>
        <source>You</source>
        <translation>나</translation>
    </message>
    <message>
        <source>Player %1</source>
        <translation>플레이어 %1</translation>
    </message>
    <message>
        <source>Tied for first place</source>
        <translation>공동 1위</translation>
    </message>
</context>
<context>
    <name>Sentences</name>
    <message>
        <source>%1 %2</source>
        <comment>two sentences</comment>
        <translation>%1 %2</translation>
    </message>
</context>
<context>
    <name>SetChartDialog</name>
    <message>
        <source>Chart of the set</source>
        <translation>세트 그래프</translation>
    </message>
    <message>
        <source>High-card points of each hand</source>
        <translation>핸드별 HCP</translation>
    </message>
    <message>
        <source>Length of each suit</source>
        <translation>무늬별 장수</translation>
    </message>
    <message>
        <source>Bars show this set. Dots show the exact odds for a deal with no conditions.</source>
        <translation>막대는 이 세트의 분포, 점은 조건 없이 돌릴 때의 정확한 확률입니다.</translation>
    </message>
</context>
<context>
    <name>SetOutput</name>
    <message>
        <source>Analyse the boards first?</source>
        <translation>먼저 보드를 분석할까요?</translation>
    </message>
    <message>
        <source>Only boards that have been analysed get a table and par.</source>
        <translation>분석한 보드에만 트릭 표와 파 컨트랙트가 실립니다.</translation>
    </message>
    <message>
        <source>&amp;Analyse first</source>
        <translation>먼저 분석(&amp;A)</translation>
    </message>
    <message>
        <source>Go on &amp;without</source>
        <translation>분석 없이 계속(&amp;W)</translation>
    </message>
    <message>
        <source>Duplimate files (*.dlm)</source>
        <translation>Duplimate 파일 (*.dlm)</translation>
    </message>
</context>
<context>
    <name>SetWords</name>
    <message>
        <source>Pasted in</source>
        <translation>붙여 넣은 보드</translation>
    </message>
    <message>
        <source>From a file</source>
        <translation>파일에서 가져옴</translation>
    </message>
    <message>
        <source>From “%1”</source>
        <translation>“%1”에서 가져옴</translation>
    </message>
    <message>
        <source>Dealt from a seed</source>
        <translation>시드로 만듦</translation>
    </message>
    <message>
        <source>Dealt at random</source>
        <translation>무작위로 만듦</translation>
    </message>
    <message>
        <source>Dealt to your conditions</source>
        <translation>정한 조건으로 만듦</translation>
    </message>
    <message>
        <source>Seed %1.</source>
        <translation>시드 %1.</translation>
    </message>
    <message numerus="yes">
        <source>Turned %n seat(s) clockwise.</source>
        <translation>
            <numerusform>시계 방향으로 %n자리 회전했습니다.</numerusform>
        </translation>
    </message>
    <message>
        <source>Cards have been swapped since.</source>
        <translation>그 뒤에 카드를 맞바꿨습니다.</translation>
    </message>
    <message>
        <source>Best for both sides (par): nobody bids.</source>
        <translation>양쪽 모두에게 최선(파): 아무도 비딩하지 않습니다.</translation>
    </message>
    <message numerus="yes">
        <source>Best for both sides (par): %2 would play %1, be doubled, finish %n trick(s) short and lose %3 points.</source>
        <translation>
            <numerusform>양쪽 모두에게 최선(파): %1 더블(디클레어러: %2). %n트릭이 모자라 %3점을 잃습니다.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Best for both sides (par): %1 by %2, with %n extra trick(s), for %3.</source>
        <translation>
            <numerusform>양쪽 모두에게 최선(파): %1(디클레어러: %2). %n트릭을 더 따서 %3점입니다.</numerusform>
        </translation>
    </message>
    <message>
        <source>Best for both sides (par): %1 by %2, just made, for %3.</source>
        <translation>양쪽 모두에게 최선(파): %1(디클레어러: %2). 딱 맞게 성공해 %3점입니다.</translation>
    </message>
    <message>
        <source>Bridge</source>
        <translation>브리지</translation>
    </message>
    <message>
        <source>%1 · not saved</source>
        <translation>%1 · 저장 안 됨</translation>
    </message>
    <message>
        <source>Board %1 of %2</source>
        <translation>보드 %1 / %2</translation>
    </message>
    <message>
        <source>The analysis shows once all four hands are face up.</source>
        <translation>네 핸드를 모두 펼치면 분석이 나타납니다.</translation>
    </message>
    <message>
        <source>Welcome to the table</source>
        <translation>어서 오세요</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <comment>a lesson and the seat that opens</comment>
        <translation>%1, %2쪽</translation>
    </message>
</context>
<context>
    <name>ShareDialog</name>
    <message>
        <source>Share</source>
        <translation>공유</translation>
    </message>
    <message>
        <source>&amp;Web page</source>
        <translation>웹 페이지(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Text</source>
        <translation>텍스트(&amp;T)</translation>
    </message>
    <message>
        <source>P&amp;icture</source>
        <translation>그림(&amp;I)</translation>
    </message>
    <message>
        <source>Wor&amp;ksheet</source>
        <translation>활동지(&amp;K)</translation>
    </message>
    <message>
        <source>&amp;All maps</source>
        <translation>모든 맵(&amp;A)</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>미리 보기</translation>
    </message>
    <message>
        <source>&amp;Copy picture</source>
        <translation>그림 복사(&amp;C)</translation>
    </message>
</context>
<context>
    <name>Sharing</name>
    <message>
        <source>The map was copied as text.</source>
        <translation>맵을 글자로 복사했습니다.</translation>
    </message>
    <message>
        <source>The share code was copied. A friend can paste it into Tilt.</source>
        <translation>공유 코드를 복사했습니다. 친구가 틸트에 붙여 넣으면 됩니다.</translation>
    </message>
    <message numerus="yes">
        <source>Copied %n map(s). A friend can paste the text into Tilt.</source>
        <translation>
            <numerusform>맵 %n개를 복사했습니다. 친구가 틸트에 붙여 넣으면 됩니다.</numerusform>
        </translation>
    </message>
    <message>
        <source>The map was copied as a picture.</source>
        <translation>맵을 그림으로 복사했습니다.</translation>
    </message>
    <message>
        <source>PNG pictures (*.png)</source>
        <translation>PNG 그림 (*.png)</translation>
    </message>
    <message>
        <source>SVG drawings (*.svg)</source>
        <translation>SVG 그림 (*.svg)</translation>
    </message>
    <message>
        <source>Tilt puzzles</source>
        <translation>틸트 퍼즐</translation>
    </message>
    <message>
        <source>Web pages (*.html)</source>
        <translation>웹 페이지 (*.html)</translation>
    </message>
</context>
<context>
    <name>SheetOptions</name>
    <message>
        <source>&amp;Cards on a page</source>
        <translation>한 페이지에 넣을 빙고판(&amp;C)</translation>
    </message>
    <message>
        <source>One</source>
        <translation>1개</translation>
    </message>
    <message>
        <source>Two</source>
        <translation>2개</translation>
    </message>
    <message>
        <source>Four</source>
        <translation>4개</translation>
    </message>
    <message>
        <source>&amp;Empty cards, for pupils to fill in from the list</source>
        <translation>학생이 목록을 보고 채우는 빈 판(&amp;E)</translation>
    </message>
    <message>
        <source>Add a call &amp;sheet for me</source>
        <translation>진행자용 목록 넣기(&amp;S)</translation>
    </message>
</context>
<context>
    <name>ShortcutsDialog</name>
    <message>
        <source>Keyboard shortcuts</source>
        <translation>단축키</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>기능</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>키</translation>
    </message>
</context>
<context>
    <name>SkippedBoards</name>
    <message>
        <source>List all…</source>
        <translation>모두 보기…</translation>
    </message>
    <message numerus="yes">
        <source>%n more warning(s).</source>
        <translation>
            <numerusform>경고가 %n개 더 있습니다.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>SkippedDialog</name>
    <message>
        <source>What was left out</source>
        <translation>빠진 내용</translation>
    </message>
</context>
<context>
    <name>Spotlight</name>
    <message>
        <source>Bingo!</source>
        <translation>빙고!</translation>
    </message>
</context>
<context>
    <name>StatisticsDialog</name>
    <message>
        <source>Statistics</source>
        <translation>통계</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>게임</translation>
    </message>
    <message>
        <source>&amp;Reset…</source>
        <translation>초기화(&amp;R)…</translation>
    </message>
</context>
<context>
    <name>TableDialog</name>
    <message>
        <source>New game</source>
        <translation>새 게임</translation>
    </message>
    <message>
        <source>&amp;Players</source>
        <translation>인원(&amp;P)</translation>
    </message>
    <message>
        <source>The order of play is drawn at random.</source>
        <translation>순서는 무작위로 정합니다.</translation>
    </message>
</context>
<context>
    <name>TableDisplay</name>
    <message>
        <source>Since your last turn</source>
        <translation>지난 차례 이후</translation>
    </message>
    <message>
        <source>Just now</source>
        <translation>방금 일어난 일</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>다시 하기</translation>
    </message>
    <message>
        <source>You are watching. If there is a seat in the next game, it is yours.</source>
        <translation>지금은 구경 중입니다. 다음 게임에 빈자리가 있으면 앉게 됩니다.</translation>
    </message>
    <message>
        <source>One moment…</source>
        <translation>잠깐만요…</translation>
    </message>
</context>
<context>
    <name>TableOptions</name>
    <message>
        <source>&amp;First call</source>
        <translation>먼저 부르기(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Cards</source>
        <translation>빙고판(&amp;C)</translation>
    </message>
    <message>
        <source>Face up</source>
        <translation>서로 공개</translation>
    </message>
    <message>
        <source>Hidden</source>
        <translation>서로 비공개</translation>
    </message>
    <message>
        <source>Call out how many lines everyone has</source>
        <translation>몇 빙고인지 서로 알리기</translation>
    </message>
    <message>
        <source>With hidden cards, you see only your own until the end.</source>
        <translation>판을 가리면 끝날 때까지 내 판만 보입니다.</translation>
    </message>
</context>
<context>
    <name>TiltAdvice</name>
    <message>
        <source>Drag the board, or use the arrow keys. Slide the red into the hole!</source>
        <translation>판을 끌거나 방향키를 눌러 빨간 말을 구멍에 넣어 보세요!</translation>
    </message>
    <message>
        <source>A wall stops a piece. Use it to line the red up with the hole.</source>
        <translation>말은 벽에 막히면 멈춥니다. 벽으로 빨간 말을 구멍과 한 줄에 세워 보세요.</translation>
    </message>
    <message>
        <source>A green stops a piece too. But it must never fall in the hole.</source>
        <translation>초록 말도 다른 말을 막아 줍니다. 하지만 구멍에 빠지면 안 됩니다.</translation>
    </message>
    <message>
        <source>All the reds slide at once, and every one of them must drop.</source>
        <translation>빨간 말은 한꺼번에 움직입니다. 하나도 남김없이 넣으세요.</translation>
    </message>
    <message>
        <source>Don&apos;t let the green follow the red in. Split them up first.</source>
        <translation>초록 말이 따라 들어가면 안 됩니다. 먼저 둘을 떼어 놓으세요.</translation>
    </message>
    <message>
        <source>This map cannot be won.</source>
        <translation>풀 수 없는 맵입니다.</translation>
    </message>
    <message>
        <source>No way to win.</source>
        <translation>이길 방법이 없습니다.</translation>
    </message>
    <message>
        <source>No way to win from here.</source>
        <translation>여기서는 이길 수 없습니다.</translation>
    </message>
    <message>
        <source>Go back</source>
        <translation>되돌아가기</translation>
    </message>
    <message>
        <source>This map is too large to solve.</source>
        <translation>너무 복잡해서 풀이를 찾지 못했습니다.</translation>
    </message>
    <message>
        <source>Looking for a solution…</source>
        <translation>풀이를 찾는 중…</translation>
    </message>
    <message>
        <source>Watch how it is done.</source>
        <translation>어떻게 푸는지 보세요.</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>중지</translation>
    </message>
    <message numerus="yes">
        <source>Hint: %1, with %n move(s) to go.</source>
        <translation>
            <numerusform>힌트: %1 (앞으로 %n회)</numerusform>
        </translation>
    </message>
    <message>
        <source>With a hint, this level&apos;s stars will be hollow.</source>
        <translation>힌트를 보면 이 레벨의 별은 속이 빈 별이 됩니다.</translation>
    </message>
    <message>
        <source>Show the hint</source>
        <translation>힌트 보기</translation>
    </message>
</context>
<context>
    <name>TiltEntry</name>
    <message>
        <source>Tilt</source>
        <translation>틸트</translation>
    </message>
    <message>
        <source>Tilt with the arrow keys, or drag the board. F1 explains the rules.</source>
        <translation>방향키를 누르거나 판을 끌어서 기울이세요. 규칙은 F1 키로 볼 수 있습니다.</translation>
    </message>
    <message>
        <source>Solved</source>
        <translation>푼 레벨</translation>
    </message>
    <message>
        <source>Stars</source>
        <translation>별</translation>
    </message>
    <message>
        <source>Best streak</source>
        <translation>최다 연속 성공</translation>
    </message>
    <message>
        <source>Stars in each pack</source>
        <translation>맵 모음별로 모은 별</translation>
    </message>
    <message numerus="yes">
        <source>And %n puzzle(s) of the day</source>
        <translation>
            <numerusform>그 밖에 일일 퍼즐 %n개</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>TiltPanel</name>
    <message>
        <source>Moves</source>
        <translation>이동 횟수</translation>
    </message>
    <message>
        <source>Back to editor</source>
        <translation>에디터로 돌아가기</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>레벨</translation>
    </message>
    <message>
        <source>&amp;Restart</source>
        <translation>처음부터(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Next level</source>
        <translation>다음 레벨(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Previous level</source>
        <translation>이전 레벨(&amp;P)</translation>
    </message>
    <message>
        <source>Enter as n&amp;umbers…</source>
        <translation>숫자로 입력(&amp;U)…</translation>
    </message>
    <message>
        <source>&amp;Edit a copy</source>
        <translation>사본 편집(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Back to editor</source>
        <translation>에디터로 돌아가기(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Copy map</source>
        <translation>맵 복사(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Paste and play a map</source>
        <translation>맵을 붙여 넣고 플레이(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Hint</source>
        <translation>힌트(&amp;H)</translation>
    </message>
    <message>
        <source>Show &amp;solution</source>
        <translation>풀이 보기(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Go back to the last winnable position</source>
        <translation>풀 수 있던 마지막 상태로 돌아가기(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Warn when it cannot be won</source>
        <translation>풀 수 없게 되면 알림(&amp;W)</translation>
    </message>
    <message>
        <source>Random pu&amp;zzle…</source>
        <translation>무작위 퍼즐(&amp;Z)…</translation>
    </message>
    <message>
        <source>Levels solved in this pack</source>
        <translation>이 맵 모음에서 푼 레벨</translation>
    </message>
    <message>
        <source>All levels</source>
        <translation>모든 레벨</translation>
    </message>
    <message>
        <source>All &amp;levels</source>
        <translation>모든 레벨(&amp;L)</translation>
    </message>
    <message>
        <source>T&amp;oday&apos;s puzzle</source>
        <translation>오늘의 퍼즐(&amp;O)</translation>
    </message>
    <message>
        <source>C&amp;alendar…</source>
        <translation>달력(&amp;A)…</translation>
    </message>
    <message>
        <source>Copy result</source>
        <translation>결과 복사</translation>
    </message>
</context>
<context>
    <name>TiltWords</name>
    <message>
        <source>Up</source>
        <translation>위</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>아래</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>왼쪽</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>오른쪽</translation>
    </message>
    <message>
        <source>%1. %2: a green fell in</source>
        <translation>%1. %2: 초록 말이 빠짐</translation>
    </message>
    <message numerus="yes">
        <source>%1. %2: %n red(s) dropped</source>
        <translation>
            <numerusform>%1. %2: 빨간 말 %n개 넣음</numerusform>
        </translation>
    </message>
    <message>
        <source>A green fell in after the last red.</source>
        <translation>마지막 빨간 말을 따라 초록 말도 빠졌습니다.</translation>
    </message>
    <message>
        <source>A green fell in before the last red.</source>
        <translation>마지막 빨간 말보다 초록 말이 먼저 빠졌습니다.</translation>
    </message>
    <message>
        <source>A green fell in. Greens must stay on the board.</source>
        <translation>초록 말이 빠졌습니다. 초록 말은 판에 남아야 합니다.</translation>
    </message>
    <message numerus="yes">
        <source>%n star(s), with hints</source>
        <translation>
            <numerusform>별 %n개, 힌트 사용</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n star(s)</source>
        <translation>
            <numerusform>별 %n개</numerusform>
        </translation>
    </message>
    <message>
        <source>No hole</source>
        <translation>구멍 없음</translation>
    </message>
    <message>
        <source>No red</source>
        <translation>빨간 말 없음</translation>
    </message>
    <message>
        <source>Too many holes</source>
        <translation>구멍이 여러 개</translation>
    </message>
    <message>
        <source>Cannot be won</source>
        <translation>풀 수 없음</translation>
    </message>
    <message numerus="yes">
        <source>%n move(s)</source>
        <translation>
            <numerusform>%n회</numerusform>
        </translation>
    </message>
    <message>
        <source>Drop every red. Keep every green.</source>
        <translation>빨간 말은 넣고, 초록 말은 남기세요.</translation>
    </message>
    <message>
        <source>Drop every red in the hole.</source>
        <translation>빨간 말을 모두 구멍에 넣으세요.</translation>
    </message>
    <message>
        <source>At most %1</source>
        <translation>%1회 이내</translation>
    </message>
    <message numerus="yes">
        <source>Madang Tilt %1: %n move(s), with hints %2</source>
        <translation>
            <numerusform>마당 틸트 %1: %n회 이동, 힌트 사용 %2</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Madang Tilt %1: %n move(s) %2</source>
        <translation>
            <numerusform>마당 틸트 %1: %n회 이동 %2</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Track</name>
    <message>
        <source>Start</source>
        <translation>출발</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>도착</translation>
    </message>
</context>
<context>
    <name>UndoActions</name>
    <message>
        <source>&amp;Undo new game</source>
        <translation>새 게임 취소(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <comment>a move</comment>
        <translation>무르기(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <comment>an edit</comment>
        <translation>실행 취소(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Redo new game</source>
        <translation>새 게임 다시 실행(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>다시 실행(&amp;R)</translation>
    </message>
</context>
<context>
    <name>UndoNotice</name>
    <message>
        <source>Undo</source>
        <comment>an edit</comment>
        <translation>실행 취소</translation>
    </message>
</context>
<context>
    <name>WebPage</name>
    <message>
        <source>Language</source>
        <translation>언어</translation>
    </message>
    <message>
        <source>All levels</source>
        <translation>모든 레벨</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>레벨 %1</translation>
    </message>
    <message>
        <source>Swipe to tilt. Drop every red in the hole, and keep every green.</source>
        <translation>밀어서 기울이세요. 빨간 말은 모두 구멍에 넣고 초록 말은 남기세요.</translation>
    </message>
    <message>
        <source>Moves: %1</source>
        <translation>이동: %1</translation>
    </message>
    <message>
        <source>Shortest: %1</source>
        <translation>최소: %1</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>처음부터</translation>
    </message>
    <message>
        <source>Next level</source>
        <translation>다음 레벨</translation>
    </message>
    <message>
        <source>Solved!</source>
        <translation>성공!</translation>
    </message>
    <message>
        <source>You have solved them all!</source>
        <translation>모두 풀었습니다!</translation>
    </message>
    <message>
        <source>Undo</source>
        <comment>a move</comment>
        <translation>무르기</translation>
    </message>
</context>
<context>
    <name>WordList</name>
    <message>
        <source>A word list may be at most 1 MiB.</source>
        <translation>낱말 목록은 1 MiB까지만 읽을 수 있습니다.</translation>
    </message>
    <message>
        <source>Line %1: A list holds at most %L2 words.</source>
        <translation>%1번째 줄: 낱말은 %L2개까지 넣을 수 있습니다.</translation>
    </message>
    <message>
        <source>Line %1: A word may have at most %2 characters.</source>
        <translation>%1번째 줄: 낱말은 %2자까지 쓸 수 있습니다.</translation>
    </message>
    <message>
        <source>Line %1: A clue may have at most %2 characters.</source>
        <translation>%1번째 줄: 문제는 %2자까지 쓸 수 있습니다.</translation>
    </message>
    <message>
        <source>Line %1: This clue has no word before it.</source>
        <translation>%1번째 줄: 문제 앞에 낱말이 없습니다.</translation>
    </message>
    <message>
        <source>Line %1: A quotation mark is out of place, or never closed.</source>
        <translation>%1번째 줄: 큰따옴표가 닫히지 않았거나 엉뚱한 곳에 있습니다.</translation>
    </message>
    <message>
        <source>Line %1: This line seems to be parted by “%2”, but the list is not. Part every line in the same way.</source>
        <translation>%1번째 줄: 이 줄은 “%2” 기호로 나뉜 것 같은데, 목록의 구분 기호와 다릅니다. 모든 줄을 같은 기호로 나눠 주세요.</translation>
    </message>
    <message>
        <source>The list does not have the column that was chosen for the words.</source>
        <translation>낱말을 읽을 열이 목록에 없습니다.</translation>
    </message>
    <message>
        <source>Line %1 has a cell in quotation marks. This Madang was built without libcsv, and cannot read those.</source>
        <translation>%1번째 줄에 따옴표로 묶인 칸이 있습니다. 이 버전은 libcsv 없이 빌드되어 그런 칸을 읽지 못합니다.</translation>
    </message>
</context>
<context>
    <name>WordListDialog</name>
    <message>
        <source>Word list</source>
        <translation>낱말 목록</translation>
    </message>
    <message>
        <source>&amp;Open a file…</source>
        <translation>파일 열기(&amp;O)…</translation>
    </message>
    <message>
        <source>Animals</source>
        <translation>동물</translation>
    </message>
    <message>
        <source>Fruit</source>
        <translation>과일</translation>
    </message>
    <message>
        <source>Times tables</source>
        <translation>구구단</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>미리 보기</translation>
    </message>
    <message>
        <source>Type or paste a word on each line, or cells from a spreadsheet. A clue may follow its word, as in “owl - a night bird”.</source>
        <translation>한 줄에 낱말을 하나씩 입력하거나 스프레드시트의 칸을 붙여 넣으세요. “부엉이 - 밤에 우는 새”처럼 낱말 뒤에 문제를 써도 됩니다.</translation>
    </message>
</context>
<context>
    <name>WorkInHand</name>
    <message>
        <source>Page %1 of %2</source>
        <translation>%1 / %2쪽</translation>
    </message>
    <message>
        <source>Working on the file…</source>
        <translation>파일 처리 중…</translation>
    </message>
    <message>
        <source>Dealing…</source>
        <translation>카드 돌리는 중…</translation>
    </message>
    <message>
        <source>Such deals are rare: %1 of %2 found in %3 s</source>
        <translation>드문 조건입니다. %3초 동안 %2개 중 %1개를 찾았습니다</translation>
    </message>
    <message>
        <source>Analysed %1 of %2</source>
        <translation>분석 중: %1 / %2</translation>
    </message>
    <message>
        <source>Analysing before saving or printing: %1 of %2</source>
        <translation>저장하거나 인쇄하기 전에 분석 중: %1/%2</translation>
    </message>
    <message>
        <source>Bidding board %1 of %2</source>
        <translation>비딩 중: %2개 중 %1번째 보드</translation>
    </message>
</context>
<context>
    <name>Worksheet</name>
    <message numerus="yes">
        <source>%n move(s)</source>
        <translation>
            <numerusform>%n회</numerusform>
        </translation>
    </message>
    <message>
        <source>Name</source>
        <translation>이름</translation>
    </message>
    <message>
        <source>Tilt the board, and every piece slides until something stops it. Draw an arrow in each box.</source>
        <translation>판을 기울이면 모든 말이 막힐 때까지 미끄러집니다. 칸마다 기울일 방향을 화살표로 그리세요.</translation>
    </message>
    <message>
        <source>Drop every star into the hole. No ring may fall in.</source>
        <translation>별은 모두 구멍에 넣으세요. 고리는 구멍에 빠지면 안 됩니다.</translation>
    </message>
    <message>
        <source>Star</source>
        <translation>별</translation>
    </message>
    <message>
        <source>Ring</source>
        <translation>고리</translation>
    </message>
    <message>
        <source>Hole</source>
        <translation>구멍</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>벽</translation>
    </message>
    <message>
        <source>Answer key: %1</source>
        <translation>정답지: %1</translation>
    </message>
</context>
<context>
    <name>WorksheetOptions</name>
    <message>
        <source>&amp;Maps on a page</source>
        <translation>한 페이지에 넣을 맵(&amp;M)</translation>
    </message>
    <message>
        <source>One</source>
        <translation>1개</translation>
    </message>
    <message>
        <source>Four</source>
        <translation>4개</translation>
    </message>
    <message>
        <source>Six</source>
        <translation>6개</translation>
    </message>
</context>
<context>
    <name>madang::CornerControls</name>
    <message>
        <source>Sound</source>
        <translation>소리</translation>
    </message>
    <message>
        <source>Turn the sound off</source>
        <translation>소리 끄기</translation>
    </message>
    <message>
        <source>Turn the sound on</source>
        <translation>소리 켜기</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>언어</translation>
    </message>
    <message>
        <source>Invite phones</source>
        <translation>휴대폰 초대</translation>
    </message>
    <message>
        <source>Phones: %1</source>
        <translation>휴대폰 %1대</translation>
    </message>
    <message>
        <source>Phones: %1 of %2</source>
        <translation>휴대폰 %1/%2대</translation>
    </message>
</context>
<context>
    <name>madang::DocumentFiles</name>
    <message>
        <source>“%1” was moved or deleted. Save to keep it.</source>
        <translation>“%1” 파일이 옮겨졌거나 지워졌습니다. 남겨 두려면 저장하세요.</translation>
    </message>
    <message>
        <source>R&amp;ead as…</source>
        <translation>다른 인코딩으로 읽기(&amp;E)…</translation>
    </message>
    <message>
        <source>“%1” was not opened. %2</source>
        <translation>“%1” 파일을 열지 못했습니다. %2</translation>
    </message>
    <message>
        <source>“%1” was read again from the disk. Undo brings back what was here.</source>
        <translation>“%1” 파일을 다시 읽었습니다. 실행 취소하면 이전 내용으로 돌아갑니다.</translation>
    </message>
    <message>
        <source>“%1” was changed outside Madang, and you have changes of your own.</source>
        <translation>“%1” 파일이 다른 프로그램에서 바뀌었고, 여기서 고친 내용도 있습니다.</translation>
    </message>
    <message>
        <source>Use that version</source>
        <translation>바뀐 파일 불러오기</translation>
    </message>
    <message>
        <source>Save mine as a copy…</source>
        <translation>내 것을 사본으로 저장…</translation>
    </message>
    <message>
        <source>Save the changes to “%1”?</source>
        <translation>“%1”의 변경 내용을 저장할까요?</translation>
    </message>
    <message>
        <source>If you don&apos;t, they will be lost.</source>
        <translation>저장하지 않으면 변경 내용이 사라집니다.</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>저장(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Don&apos;t save</source>
        <translation>저장 안 함(&amp;D)</translation>
    </message>
    <message>
        <source>Save as a &amp;copy…</source>
        <translation>사본으로 저장(&amp;C)…</translation>
    </message>
    <message>
        <source>&amp;Save anyway</source>
        <translation>그래도 저장(&amp;S)</translation>
    </message>
    <message>
        <source>“%1” was changed outside Madang.</source>
        <translation>“%1” 파일이 다른 프로그램에서 바뀌었습니다.</translation>
    </message>
    <message>
        <source>Saving over it would lose those changes. A copy keeps both versions.</source>
        <translation>덮어쓰면 바뀐 내용이 사라집니다. 사본으로 저장하면 둘 다 남습니다.</translation>
    </message>
    <message>
        <source>&amp;Use that version</source>
        <translation>바뀐 파일 불러오기(&amp;U)</translation>
    </message>
    <message>
        <source>Saving over it would lose those letters for good.</source>
        <translation>덮어쓰면 그 글자들을 되살릴 수 없습니다.</translation>
    </message>
    <message>
        <source>Something would be lost.</source>
        <translation>사라지는 내용이 있습니다.</translation>
    </message>
    <message>
        <source>Choose another &amp;name or type…</source>
        <translation>다른 이름이나 형식 고르기(&amp;N)…</translation>
    </message>
    <message>
        <source>Madang could not open such a file again. %1</source>
        <translation>이렇게 저장하면 마당에서 다시 열 수 없습니다. %1</translation>
    </message>
    <message>
        <source>“%1” was not saved. %2</source>
        <translation>“%1” 파일을 저장하지 못했습니다. %2</translation>
    </message>
    <message>
        <source>Saved as “%1”.</source>
        <translation>“%1” 파일로 저장했습니다.</translation>
    </message>
    <message>
        <source>Add it as it is</source>
        <translation>그대로 추가</translation>
    </message>
    <message>
        <source>Read “%1” again?</source>
        <translation>“%1” 파일을 다시 읽을까요?</translation>
    </message>
    <message>
        <source>Your changes would be lost. A copy keeps both versions.</source>
        <translation>바꾼 내용이 사라집니다. 사본으로 저장하면 둘 다 남습니다.</translation>
    </message>
    <message>
        <source>&amp;Read it again</source>
        <translation>다시 읽기(&amp;R)</translation>
    </message>
    <message>
        <source>“%1” was read again from the disk.</source>
        <translation>“%1” 파일을 디스크에서 다시 읽었습니다.</translation>
    </message>
</context>
<context>
    <name>madang::FaceChooser</name>
    <message>
        <source>Face</source>
        <translation>캐릭터</translation>
    </message>
</context>
<context>
    <name>madang::FileOpener</name>
    <message>
        <source>“%1” was not opened. %2</source>
        <translation>“%1” 파일을 열지 못했습니다. %2</translation>
    </message>
    <message>
        <source>No game here reads such a file.</source>
        <translation>이 파일을 읽을 수 있는 게임이 없습니다.</translation>
    </message>
</context>
<context>
    <name>madang::GamePage</name>
    <message>
        <source>Undo</source>
        <comment>a move</comment>
        <translation>무르기</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>힌트</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>열기(&amp;O)…</translation>
    </message>
</context>
<context>
    <name>madang::GameTabs</name>
    <message>
        <source>Games</source>
        <translation>게임</translation>
    </message>
    <message>
        <source>Earlier tabs</source>
        <translation>이전 탭</translation>
    </message>
    <message>
        <source>Later tabs</source>
        <translation>다음 탭</translation>
    </message>
</context>
<context>
    <name>madang::IconRow</name>
    <message>
        <source>More</source>
        <translation>더 보기</translation>
    </message>
</context>
<context>
    <name>madang::InviteDialog</name>
    <message>
        <source>“%1” is not an address of this computer.</source>
        <translation>이 컴퓨터의 주소가 아닙니다: “%1”</translation>
    </message>
    <message>
        <source>Madang cannot listen at %1. The system reports: %2</source>
        <translation>%1 주소에서 접속을 받을 수 없습니다. 시스템 메시지: %2</translation>
    </message>
    <message>
        <source>Start</source>
        <comment>a game</comment>
        <translation>시작</translation>
    </message>
    <message>
        <source>This computer is not on a network. Connect it to the Wi-Fi, and invite again.</source>
        <translation>이 컴퓨터가 네트워크에 연결되어 있지 않습니다. Wi-Fi에 연결한 뒤 다시 초대하세요.</translation>
    </message>
    <message>
        <source>Room code: %1</source>
        <translation>방 코드: %1</translation>
    </message>
    <message>
        <source>away, played at this screen</source>
        <translation>자리 비움, 이 화면에서 대신 함</translation>
    </message>
    <message>
        <source>away, played by a computer</source>
        <translation>자리 비움, 컴퓨터가 대신 함</translation>
    </message>
    <message>
        <source>away, seat kept</source>
        <translation>자리 비움, 자리는 그대로</translation>
    </message>
    <message>
        <source>watching</source>
        <translation>구경 중</translation>
    </message>
    <message>
        <source>on a phone</source>
        <translation>휴대폰으로 참여</translation>
    </message>
    <message>
        <source>Nobody has joined yet</source>
        <translation>아직 아무도 없습니다</translation>
    </message>
    <message numerus="yes">
        <source>%n guest(s)</source>
        <translation>
            <numerusform>손님 %n명</numerusform>
        </translation>
    </message>
    <message>
        <source>This computer is on several networks. Choose the one that the phones are on.</source>
        <translation>이 컴퓨터는 여러 네트워크에 연결되어 있습니다. 휴대폰이 쓰는 네트워크를 고르세요.</translation>
    </message>
    <message>
        <source>Someone on another browser says that they are %1. Give them the seat?</source>
        <translation>다른 브라우저에서 “%1” 자리로 돌아오려고 합니다. 자리를 줄까요?</translation>
    </message>
    <message>
        <source>Stop inviting in the middle of a game?</source>
        <translation>게임 도중에 초대를 끝낼까요?</translation>
    </message>
    <message>
        <source>The phones are sent away, and cannot come back to this game.</source>
        <translation>휴대폰 연결이 모두 끊기고, 이 게임으로 돌아올 수 없습니다.</translation>
    </message>
    <message>
        <source>Stop inviting</source>
        <translation>초대 끝내기</translation>
    </message>
    <message>
        <source>If this computer&apos;s firewall asks about Madang, allow it on private networks (port %1). A phone must be on this Wi-Fi, and not on mobile data, a guest network or a VPN.</source>
        <translation>이 컴퓨터의 방화벽이 마당을 허용할지 물으면 개인 네트워크에서 허용하세요(포트 %1). 휴대폰은 모바일 데이터, 게스트 네트워크, VPN이 아닌 이 Wi-Fi에 연결되어 있어야 합니다.</translation>
    </message>
</context>
<context>
    <name>madang::Inviter</name>
    <message>
        <source>If Madang closes, the guests will have to join again. %1</source>
        <translation>마당을 닫으면 손님들이 다시 참여해야 합니다. %1</translation>
    </message>
    <message>
        <source>Yes, let them in</source>
        <translation>예, 들여보내기</translation>
    </message>
    <message>
        <source>No</source>
        <translation>아니요</translation>
    </message>
    <message>
        <source>Guests are playing from their phones</source>
        <translation>손님들이 휴대폰으로 게임하고 있습니다</translation>
    </message>
    <message>
        <source>Show the code</source>
        <translation>코드 보기</translation>
    </message>
    <message>
        <source>This computer has a new address. The guests have to scan the new code, and pick their names.</source>
        <translation>이 컴퓨터의 주소가 바뀌었습니다. 손님들은 새 코드를 스캔하고 자기 이름을 골라야 합니다.</translation>
    </message>
    <message>
        <source>This computer has left the network, so the phones cannot reach it.</source>
        <translation>이 컴퓨터의 네트워크 연결이 끊겨 휴대폰이 접속할 수 없습니다.</translation>
    </message>
</context>
<context>
    <name>madang::MainWindow</name>
    <message>
        <source>%1 – Madang</source>
        <translation>%1 – 마당</translation>
    </message>
    <message>
        <source>Madang</source>
        <translation>마당</translation>
    </message>
</context>
<context>
    <name>madang::MoveLog</name>
    <message>
        <source>Log</source>
        <translation>진행 기록</translation>
    </message>
</context>
<context>
    <name>madang::NoticeBar</name>
    <message>
        <source>Close</source>
        <translation>닫기</translation>
    </message>
</context>
<context>
    <name>madang::PaperDialog</name>
    <message>
        <source>&amp;Print…</source>
        <translation>인쇄(&amp;P)…</translation>
    </message>
</context>
<context>
    <name>madang::PeopleBar</name>
    <message>
        <source>Playing now: %1</source>
        <translation>지금 하는 사람: %1</translation>
    </message>
    <message>
        <source>Switch to %1</source>
        <translation>사람 바꾸기: %1</translation>
    </message>
</context>
<context>
    <name>madang::PeopleDialog</name>
    <message>
        <source>Who has played until now</source>
        <translation>지금까지 하던 사람의 이름</translation>
    </message>
    <message>
        <source>Remove “%1”?</source>
        <translation>“%1”의 기록과 이름을 삭제할까요?</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>삭제(&amp;R)</translation>
    </message>
    <message>
        <source>Two people have the same name.</source>
        <translation>이름이 같은 사람이 있습니다.</translation>
    </message>
    <message>
        <source>Two people have the same face.</source>
        <translation>캐릭터가 같은 사람이 있습니다.</translation>
    </message>
    <message>
        <source>Give everyone a name.</source>
        <translation>모두의 이름을 입력하세요.</translation>
    </message>
    <message>
        <source>Their stars, statistics and unfinished games will be erased. Maps and other files stay.</source>
        <translation>이 사람의 별과 통계, 하던 게임이 지워집니다. 맵과 다른 파일은 남습니다.</translation>
    </message>
</context>
<context>
    <name>madang::Quitting</name>
    <message>
        <source>Quit and lose your unsaved work?</source>
        <translation>저장하지 않은 작업을 버리고 끝낼까요?</translation>
    </message>
    <message>
        <source>Madang could not keep it for the next launch.</source>
        <translation>작업을 보관하지 못해 다음에 이어서 할 수 없습니다.</translation>
    </message>
    <message>
        <source>Quit anyway</source>
        <translation>그래도 끝내기</translation>
    </message>
    <message>
        <source>Madang will close as soon as it has finished saving or printing.</source>
        <translation>저장이나 인쇄가 끝나는 대로 마당을 닫습니다.</translation>
    </message>
    <message>
        <source>Stay open</source>
        <translation>닫지 않기</translation>
    </message>
    <message>
        <source>Stop and quit</source>
        <translation>멈추고 끝내기</translation>
    </message>
</context>
<context>
    <name>madang::Room</name>
    <message>
        <source>You&apos;re in!</source>
        <translation>입장했습니다!</translation>
    </message>
    <message>
        <source>Look at the big screen. The game starts there.</source>
        <translation>큰 화면을 보세요. 게임은 거기서 시작합니다.</translation>
    </message>
    <message>
        <source>The host chooses a game at the big screen. This phone then shows your part in it.</source>
        <translation>방장이 큰 화면에서 게임을 고르면, 이 휴대폰에 내 화면이 나타납니다.</translation>
    </message>
</context>
<context>
    <name>madang::Scoreboard</name>
    <message>
        <source>★ Games won at this table</source>
        <translation>★ 이 테이블에서 이긴 횟수</translation>
    </message>
</context>
<context>
    <name>madang::Standings</name>
    <message>
        <source>Final standings</source>
        <translation>최종 순위</translation>
    </message>
</context>
<context>
    <name>madang::StatisticsDialog</name>
    <message>
        <source>Reset all statistics?</source>
        <translation>통계를 모두 초기화할까요?</translation>
    </message>
    <message>
        <source>Every score and every star will be erased. This cannot be undone.</source>
        <translation>전적과 별이 모두 지워지며 되돌릴 수 없습니다.</translation>
    </message>
    <message>
        <source>&amp;Reset</source>
        <translation>초기화(&amp;R)</translation>
    </message>
    <message>
        <source>%1 and %2 are level, %3 to %4</source>
        <translation>%1 %3 : %4 %2 · 동점</translation>
    </message>
    <message>
        <source>%1 leads %2, %3 to %4</source>
        <translation>%1 %3 : %4 %2 · %1 우세</translation>
    </message>
    <message>
        <source>Play each other, and who leads will show here.</source>
        <translation>함께 게임을 하면 누가 앞서는지 여기에 나타납니다.</translation>
    </message>
    <message>
        <source>Reset the statistics of “%1”?</source>
        <translation>“%1”의 통계를 초기화할까요?</translation>
    </message>
</context>
<context>
    <name>madang::Storage</name>
    <message>
        <source>Madang is already running. This window keeps its own games, and a later launch will offer them back.</source>
        <translation>마당이 이미 실행 중입니다. 이 창의 게임은 따로 저장되며, 다음에 실행할 때 불러올 수 있습니다.</translation>
    </message>
    <message>
        <source>Switch</source>
        <translation>바꾸기</translation>
    </message>
    <message>
        <source>Your progress cannot be saved. %1</source>
        <translation>진행 상황을 저장할 수 없습니다. %1</translation>
    </message>
    <message>
        <source>%1, with work that is saved nowhere else (%2)</source>
        <translation>%1, 다른 곳에 저장하지 않은 작업 있음(%2)</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1(%2)</translation>
    </message>
    <message>
        <source>Not all of those games could be switched. None was lost.</source>
        <translation>일부 게임은 바꾸지 못했습니다. 사라진 것은 없습니다.</translation>
    </message>
    <message>
        <source>Delete them…</source>
        <translation>지우기…</translation>
    </message>
    <message>
        <source>Delete what the other window left? This cannot be undone.</source>
        <translation>다른 창에서 남긴 것을 지울까요? 되돌릴 수 없습니다.</translation>
    </message>
    <message>
        <source>&amp;Keep them</source>
        <translation>남겨 두기(&amp;K)</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>지우기(&amp;D)</translation>
    </message>
    <message>
        <source>Another Madang window left saved games (%1). If you switch to them, your current games are kept too.</source>
        <translation>다른 마당 창에서 저장한 게임이 있습니다(%1). 그 게임으로 바꿔도 지금 게임은 보관됩니다.</translation>
    </message>
    <message>
        <source>Nothing was switched, because your unsaved work could not be kept.</source>
        <translation>저장하지 않은 작업을 보관할 수 없어 바꾸지 않았습니다.</translation>
    </message>
    <message>
        <source>These may hold anyone&apos;s unfinished games.</source>
        <translation>다른 사람이 하던 게임이 들어 있을 수도 있습니다.</translation>
    </message>
</context>
<context>
    <name>madang::TableDialog</name>
    <message>
        <source>Enter a name.</source>
        <translation>이름을 입력하세요.</translation>
    </message>
    <message>
        <source>Another player has this name.</source>
        <translation>같은 이름의 플레이어가 있습니다.</translation>
    </message>
    <message>
        <source>Computer: %1</source>
        <translation>컴퓨터: %1</translation>
    </message>
    <message>
        <source>They play from top to bottom.</source>
        <translation>위에서부터 차례로 합니다.</translation>
    </message>
    <message>
        <source>Start</source>
        <comment>a game</comment>
        <translation>시작</translation>
    </message>
    <message>
        <source>Phone: %1</source>
        <translation>휴대폰: %1</translation>
    </message>
</context>
<context>
    <name>madang::TablePage</name>
    <message>
        <source>&amp;New game…</source>
        <translation>새 게임(&amp;N)…</translation>
    </message>
    <message>
        <source>Play &amp;again</source>
        <translation>다시 하기(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Skip to my turn</source>
        <translation>내 차례로 건너뛰기(&amp;S)</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>건너뛰기</translation>
    </message>
</context>
<context>
    <name>madang::TableSession</name>
    <message>
        <source>%1 is away. The seat is kept until their phone is back.</source>
        <translation>%1: 자리를 비웠습니다. 휴대폰이 다시 연결될 때까지 자리는 그대로 둡니다.</translation>
    </message>
    <message>
        <source>%1 was playing from a phone. Invite again to bring them back.</source>
        <translation>%1: 휴대폰으로 하고 있었습니다. 다시 초대하면 돌아옵니다.</translation>
    </message>
    <message>
        <source>%1 is no longer invited, so somebody else has to play the seat.</source>
        <translation>%1: 초대가 끝나서 다른 플레이어가 이 자리를 맡아야 합니다.</translation>
    </message>
</context>
<context>
    <name>madang::WindowGuests</name>
    <message>
        <source>Phones can join Bingo, Bluff Dice, Flying Chess and bridge. Open one of those first.</source>
        <translation>휴대폰으로는 빙고, 거짓말 주사위, 주사위 경주, 브리지를 할 수 있습니다. 먼저 그중 하나를 여세요.</translation>
    </message>
    <message>
        <source>This build of Madang cannot invite phones.</source>
        <translation>이 빌드의 마당은 휴대폰을 초대할 수 없습니다.</translation>
    </message>
</context>
<context>
    <name>madang::WindowMenus</name>
    <message>
        <source>Open &amp;recent</source>
        <translation>최근 파일(&amp;R)</translation>
    </message>
    <message>
        <source>No recent files</source>
        <translation>최근 파일 없음</translation>
    </message>
</context>
<context>
    <name>madang::bingo::ArrangeBoard</name>
    <message>
        <source>Row %1, column %2: %3</source>
        <translation>%1행 %2열: %3</translation>
    </message>
    <message>
        <source>Empty</source>
        <translation>빈칸</translation>
    </message>
</context>
<context>
    <name>madang::bingo::BingoBoard</name>
    <message>
        <source>%1, called</source>
        <translation>%1, 이미 부름</translation>
    </message>
    <message>
        <source>%1: the card is face down</source>
        <translation>%1: 가린 판</translation>
    </message>
    <message>
        <source>%1, row %2, column %3: %4</source>
        <translation>%1, %2행 %3열: %4</translation>
    </message>
    <message numerus="yes">
        <source>%n line(s)!</source>
        <translation>
            <numerusform>%n빙고!</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>madang::bingo::BingoPage</name>
    <message>
        <source>Bingo cards</source>
        <translation>빙고판</translation>
    </message>
    <message numerus="yes">
        <source>The first to make %n line(s) wins.</source>
        <translation>
            <numerusform>먼저 %n줄을 완성하면 이깁니다.</numerusform>
        </translation>
    </message>
    <message>
        <source>Game over</source>
        <translation>게임 끝</translation>
    </message>
    <message>
        <source>Already called: %1. Pick another.</source>
        <translation>이미 불렀습니다: %1. 다른 칸을 고르세요.</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>복기</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>생각하는 중…</translation>
    </message>
    <message>
        <source>“%1” is not on this card.</source>
        <translation>이 판에 없습니다: %1</translation>
    </message>
    <message>
        <source>A call marks every card.</source>
        <translation>부른 것은 모든 판에 표시됩니다.</translation>
    </message>
    <message>
        <source>Review · call %1 of %2</source>
        <translation>복기 · %2번 가운데 %1번째</translation>
    </message>
    <message>
        <source>Look at your card, or hold Space, and then call.</source>
        <translation>‘내 판 보기’를 누르거나 Space를 누른 채로 보고 부르세요.</translation>
    </message>
</context>
<context>
    <name>madang::bingo::BingoTab</name>
    <message>
        <source>Bingo for a &amp;class</source>
        <translation>우리 반 빙고(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Save the class&apos;s set</source>
        <translation>우리 반 빙고 세트 저장(&amp;S)</translation>
    </message>
</context>
<context>
    <name>madang::bingo::CallerBoard</name>
    <message>
        <source>Ready?</source>
        <translation>준비됐나요?</translation>
    </message>
    <message>
        <source>Space goes on · a card&apos;s number and Enter check it · Esc leaves</source>
        <translation>Space 계속하기 · 번호와 Enter로 빙고판 확인 · Esc 나가기</translation>
    </message>
    <message>
        <source>Scan it, or type this address:</source>
        <translation>스캔하거나 이 주소를 입력하세요.</translation>
    </message>
    <message>
        <source>Room code</source>
        <translation>방 코드</translation>
    </message>
    <message numerus="yes">
        <source>%n pupil(s) here</source>
        <translation>
            <numerusform>%n명 참가</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>madang::bingo::CardCheck</name>
    <message>
        <source>When someone shouts Bingo, type the number of their card.</source>
        <translation>누가 빙고를 외치면 그 빙고판의 번호를 입력하세요.</translation>
    </message>
</context>
<context>
    <name>madang::bingo::CardForm</name>
    <message numerus="yes">
        <source>%n word(s)…</source>
        <translation>
            <numerusform>낱말 %n개…</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Add %n more word(s), or choose a smaller card.</source>
        <translation>
            <numerusform>낱말을 %n개 더 넣거나 더 작은 판을 고르세요.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>madang::bingo::ClassPage</name>
    <message>
        <source>Print the cards</source>
        <translation>빙고판 인쇄</translation>
    </message>
    <message>
        <source>All have been called</source>
        <translation>모두 불렀습니다</translation>
    </message>
    <message>
        <source>Show the answer</source>
        <translation>정답 보기</translation>
    </message>
    <message>
        <source>Next call</source>
        <translation>다음</translation>
    </message>
    <message>
        <source>Back to the last round</source>
        <translation>새로 시작 취소</translation>
    </message>
    <message>
        <source>Step back</source>
        <translation>이전</translation>
    </message>
</context>
<context>
    <name>madang::bingo::ClassSession</name>
    <message>
        <source>No. %1</source>
        <translation>%1번</translation>
    </message>
</context>
<context>
    <name>madang::bingo::Classroom</name>
    <message>
        <source>It was saved by a newer Madang.</source>
        <translation>더 새로운 버전의 마당에서 저장한 파일입니다.</translation>
    </message>
    <message>
        <source>It is damaged, or is not a set of bingo cards.</source>
        <translation>파일이 손상되었거나 빙고 세트가 아닙니다.</translation>
    </message>
    <message>
        <source>If that version has other cards, the printed ones no longer match, and the round ends.</source>
        <translation>그 파일의 빙고판이 다르면 인쇄한 빙고판과 맞지 않게 되고, 진행 중인 게임도 끝납니다.</translation>
    </message>
</context>
<context>
    <name>madang::bingo::ListPreview</name>
    <message>
        <source>Passed over</source>
        <translation>건너뜀</translation>
    </message>
    <message>
        <source>Word</source>
        <translation>낱말</translation>
    </message>
    <message>
        <source>Clue</source>
        <translation>문제</translation>
    </message>
    <message>
        <source>Column %1</source>
        <translation>%1열</translation>
    </message>
</context>
<context>
    <name>madang::bingo::OpponentBox</name>
    <message>
        <source>Won %1 · drawn %2 · lost %3</source>
        <translation>%1승 %2무 %3패</translation>
    </message>
</context>
<context>
    <name>madang::bingo::PupilsDialog</name>
    <message>
        <source>%1 (away)</source>
        <translation>%1(자리 비움)</translation>
    </message>
    <message>
        <source>After the round, this says which words were missed or marked wrongly.</source>
        <translation>한 판이 끝나면 놓치거나 잘못 표시한 낱말을 여기에 알려 줍니다.</translation>
    </message>
</context>
<context>
    <name>madang::bingo::ReadingForm</name>
    <message>
        <source>Column %1</source>
        <translation>%1열</translation>
    </message>
    <message>
        <source>Column %1: %2</source>
        <translation>%1열: %2</translation>
    </message>
    <message>
        <source>None</source>
        <comment>separator</comment>
        <translation>없음</translation>
    </message>
    <message>
        <source>Tab</source>
        <translation>탭</translation>
    </message>
    <message>
        <source>Semicolon ;</source>
        <translation>세미콜론 ;</translation>
    </message>
    <message>
        <source>Bar |</source>
        <translation>세로선 |</translation>
    </message>
    <message>
        <source>Comma ,</source>
        <translation>쉼표 ,</translation>
    </message>
    <message>
        <source>Dash -</source>
        <translation>하이픈 -</translation>
    </message>
    <message>
        <source>Chinese comma ，</source>
        <translation>중국어 쉼표 ，</translation>
    </message>
    <message>
        <source>Colon :</source>
        <translation>콜론 :</translation>
    </message>
    <message>
        <source>Space</source>
        <comment>separator</comment>
        <translation>띄어쓰기</translation>
    </message>
    <message>
        <source>Every cell</source>
        <translation>모든 칸</translation>
    </message>
    <message>
        <source>No clues</source>
        <translation>문제 없이</translation>
    </message>
    <message>
        <source>%1 (change under “First row”)</source>
        <translation>%1 (“시작 행”에서 바꾸기)</translation>
    </message>
    <message>
        <source>%1 (change under “Words”)</source>
        <translation>%1 (“낱말”에서 바꾸기)</translation>
    </message>
    <message>
        <source>%1 (change under “Separator”)</source>
        <translation>%1 (“구분 기호”에서 바꾸기)</translation>
    </message>
</context>
<context>
    <name>madang::bingo::ReviewBox</name>
    <message>
        <source>Thinking…</source>
        <translation>생각하는 중…</translation>
    </message>
</context>
<context>
    <name>madang::bingo::WordListDialog</name>
    <message>
        <source>Use these words</source>
        <translation>이 낱말로 하기</translation>
    </message>
    <message>
        <source>Word lists (*.txt *.csv *.tsv)</source>
        <translation>낱말 목록 (*.txt *.csv *.tsv)</translation>
    </message>
    <message numerus="yes">
        <source>A card needs %n more word(s).</source>
        <translation>
            <numerusform>판을 채우려면 낱말이 %n개 더 필요합니다.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n word(s): enough for a card.</source>
        <translation>
            <numerusform>낱말 %n개: 판을 채울 수 있습니다.</numerusform>
        </translation>
    </message>
    <message>
        <source>My &amp;last list: %1</source>
        <translation>지난 목록(&amp;L): %1</translation>
    </message>
</context>
<context>
    <name>madang::bridge::Analyst</name>
    <message>
        <source>This board was not solved within a minute.</source>
        <translation>이 보드는 1분 안에 분석하지 못했습니다.</translation>
    </message>
    <message>
        <source>The solver failed on this board.</source>
        <translation>이 보드를 분석하다 오류가 났습니다.</translation>
    </message>
    <message>
        <source>There is no analysis, because Madang was built without the DDS library.</source>
        <translation>DDS 라이브러리 없이 빌드되어 분석할 수 없습니다.</translation>
    </message>
</context>
<context>
    <name>madang::bridge::AuctionEditor</name>
    <message numerus="yes">
        <source>%n point(s)</source>
        <translation>
            <numerusform>%n점</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>madang::bridge::BridgeBoard</name>
    <message>
        <source>%1, face down</source>
        <translation>%1, 가려짐</translation>
    </message>
    <message>
        <source>Click, or press %1</source>
        <translation>클릭 또는 %1 키</translation>
    </message>
    <message numerus="yes">
        <source>%1 · %n point(s)</source>
        <translation>
            <numerusform>%1 · %n점</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>madang::bridge::BridgePage</name>
    <message>
        <source>PBN files (*.pbn)</source>
        <translation>PBN 파일 (*.pbn)</translation>
    </message>
    <message>
        <source>LIN files, which hold no event or date (*.lin)</source>
        <translation>LIN 파일, 대회 이름과 날짜 제외 (*.lin)</translation>
    </message>
    <message>
        <source>Boards</source>
        <translation>보드</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>저장</translation>
    </message>
    <message>
        <source>Print</source>
        <translation>인쇄</translation>
    </message>
    <message>
        <source>Undo</source>
        <comment>an edit</comment>
        <translation>실행 취소</translation>
    </message>
    <message>
        <source>Redeal</source>
        <translation>다시 돌리기</translation>
    </message>
    <message>
        <source>Now choose the card to swap it with, in another hand. Esc cancels.</source>
        <translation>이제 다른 핸드에서 맞바꿀 카드를 고르세요. Esc를 누르면 취소됩니다.</translation>
    </message>
    <message>
        <source>Choose a card with the arrows and Enter, or drag it onto another.</source>
        <translation>방향키와 Enter로 카드를 고르거나, 다른 카드 위로 끌어다 놓으세요.</translation>
    </message>
    <message numerus="yes">
        <source>%n board(s)</source>
        <translation>
            <numerusform>보드 %n개</numerusform>
        </translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>중지</translation>
    </message>
</context>
<context>
    <name>madang::bridge::DealDialog</name>
    <message>
        <source>Deal</source>
        <translation>카드 돌리기</translation>
    </message>
    <message>
        <source>A seed is a whole number of up to 19 digits.</source>
        <translation>시드는 19자리 이하의 정수입니다.</translation>
    </message>
    <message>
        <source>Add boards to the set</source>
        <translation>세트에 보드 추가</translation>
    </message>
    <message>
        <source>Deal a new set</source>
        <translation>새 세트 만들기</translation>
    </message>
    <message>
        <source>Deal and add</source>
        <translation>만들어서 추가</translation>
    </message>
    <message>
        <source>Use %1 again</source>
        <translation>%1 다시 쓰기</translation>
    </message>
    <message>
        <source>Any deal</source>
        <translation>조건 없음</translation>
    </message>
    <message>
        <source>Keep as a recipe</source>
        <translation>내 주제로 보관</translation>
    </message>
    <message>
        <source>A name for these conditions. A recipe of yours with that name is replaced.</source>
        <translation>이 조건에 이름을 붙이세요. 같은 이름의 내 주제가 있으면 바뀝니다.</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>보관</translation>
    </message>
    <message>
        <source>My recipe %1</source>
        <translation>내 주제 %1</translation>
    </message>
    <message>
        <source>This seed always gives the same boards. It is used once.</source>
        <translation>이 시드는 언제나 같은 보드를 만듭니다. 이번 한 번만 씁니다.</translation>
    </message>
    <message>
        <source>Any deal can come up.</source>
        <translation>조건 없이 카드를 돌립니다.</translation>
    </message>
    <message>
        <source>With an auction, a later Madang may deal other boards from this seed.</source>
        <translation>비딩을 정하면 이후 버전의 마당은 같은 시드로 다른 보드를 만들 수 있습니다.</translation>
    </message>
</context>
<context>
    <name>madang::bridge::Felt</name>
    <message>
        <source>Last trick</source>
        <translation>지난 트릭</translation>
    </message>
    <message numerus="yes">
        <source>%n trick(s)</source>
        <translation>
            <numerusform>%n트릭</numerusform>
        </translation>
    </message>
    <message>
        <source>Play the card that you picked</source>
        <translation>고른 카드 내기</translation>
    </message>
</context>
<context>
    <name>madang::bridge::Invitation</name>
    <message>
        <source>Minibridge</source>
        <translation>미니브리지</translation>
    </message>
    <message>
        <source>Bridge</source>
        <translation>브리지</translation>
    </message>
    <message>
        <source>Deal a set</source>
        <translation>세트 만들기</translation>
    </message>
    <message>
        <source>A match</source>
        <translation>매치</translation>
    </message>
    <message>
        <source>Bidding practice</source>
        <translation>비딩 연습</translation>
    </message>
    <message>
        <source>With friends</source>
        <translation>친구와 함께</translation>
    </message>
    <message>
        <source>New to bridge? Start here. There is no bidding, and it explains itself.</source>
        <translation>브리지가 처음이라면 여기부터! 비딩이 없고 하면서 배웁니다.</translation>
    </message>
    <message>
        <source>Bid and play, with a coach who says what every call means.</source>
        <translation>비딩하고 플레이합니다. 코치가 콜마다 뜻을 알려 줍니다.</translation>
    </message>
    <message>
        <source>Boards for a lesson or a club, to look at, print and save.</source>
        <translation>수업이나 클럽에서 쓸 보드를 보고 인쇄하고 저장합니다.</translation>
    </message>
    <message>
        <source>4, 8 or 16 boards</source>
        <translation>4, 8, 16보드</translation>
    </message>
    <message>
        <source>One call at a time</source>
        <translation>한 번에 콜 하나</translation>
    </message>
    <message>
        <source>Each on their own phone</source>
        <translation>각자 자기 휴대폰으로</translation>
    </message>
</context>
<context>
    <name>madang::bridge::PatternRow</name>
    <message>
        <source>Points</source>
        <translation>점수</translation>
    </message>
    <message>
        <source>A major</source>
        <translation>메이저</translation>
    </message>
    <message>
        <source>A minor</source>
        <translation>마이너</translation>
    </message>
    <message>
        <source>Balanced</source>
        <translation>밸런스 핸드</translation>
    </message>
    <message>
        <source>Must hold</source>
        <translation>필수 카드</translation>
    </message>
    <message>
        <source>Or…</source>
        <translation>또는…</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>빼기</translation>
    </message>
    <message>
        <source>or else</source>
        <translation>또는</translation>
    </message>
    <message>
        <source>%1: write a number such as 7, a range such as 15-17, or 22+.</source>
        <translation>%1: 7, 15-17, 22+처럼 쓰세요.</translation>
    </message>
    <message>
        <source>%1: write each card once, with a dot between the suits, such as AK.Qxx..2</source>
        <translation>%1: AK.Qxx..2처럼 카드를 한 번씩만 쓰고 무늬 사이에 점을 찍으세요.</translation>
    </message>
    <message>
        <source>Good suit</source>
        <translation>좋은 무늬</translation>
    </message>
</context>
<context>
    <name>madang::bridge::PlayDialog</name>
    <message>
        <source>As it was played: %1</source>
        <translation>실제 컨트랙트: %1</translation>
    </message>
    <message>
        <source>Par: %1</source>
        <translation>파: %1</translation>
    </message>
    <message>
        <source>My own choice</source>
        <translation>직접 고르기</translation>
    </message>
    <message>
        <source>Start</source>
        <comment>a game</comment>
        <translation>시작</translation>
    </message>
    <message numerus="yes">
        <source>%n board(s)</source>
        <translation>
            <numerusform>보드 %n개</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>madang::bridge::PlayPage</name>
    <message>
        <source>Claim</source>
        <comment>the remaining tricks</comment>
        <translation>클레임</translation>
    </message>
    <message>
        <source>Card table</source>
        <translation>카드 테이블</translation>
    </message>
    <message>
        <source>Review</source>
        <comment>a game</comment>
        <translation>복기</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>생각하는 중…</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>다시 하기</translation>
    </message>
    <message>
        <source>Next deal</source>
        <translation>다음 딜</translation>
    </message>
    <message>
        <source>The number on a card is declarer&apos;s tricks if everyone then plays best. The round green ones are best for the hand to play.</source>
        <translation>카드의 숫자는 그 뒤로 모두 최선으로 낼 때 디클레어러가 따는 트릭 수입니다. 둥근 초록색이 지금 낼 쪽에 가장 좋은 카드입니다.</translation>
    </message>
    <message>
        <source>This is the deal before: board %1.</source>
        <translation>이전 딜인 %1번 보드로 돌아왔습니다.</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>다시 실행</translation>
    </message>
    <message>
        <source>&amp;Who plays…</source>
        <translation>플레이어(&amp;W)…</translation>
    </message>
    <message>
        <source>Bidding box</source>
        <translation>비딩 박스</translation>
    </message>
    <message>
        <source>Hold Space, or hold the mouse on your cards, to look.</source>
        <translation>Space 키나 내 카드를 누르고 있으면 보입니다.</translation>
    </message>
    <message>
        <source>The better line</source>
        <translation>더 나은 진행</translation>
    </message>
    <message>
        <source>Nobody gave a trick away.</source>
        <translation>아무도 트릭을 놓치지 않았습니다.</translation>
    </message>
    <message>
        <source>These recorded cards cost a trick:</source>
        <translation>기록에서 트릭을 잃은 카드:</translation>
    </message>
    <message>
        <source>Trick %1: %2</source>
        <translation>%1번째 트릭: %2</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>다음</translation>
    </message>
    <message>
        <source>Everyone plays best from here. Click, or press Enter, to go back.</source>
        <translation>여기부터는 모두 최선으로 냅니다. 클릭하거나 Enter 키를 누르면 돌아갑니다.</translation>
    </message>
    <message>
        <source>The hint shows while you look at your cards.</source>
        <translation>힌트는 내 카드를 보는 동안 나옵니다.</translation>
    </message>
    <message>
        <source>New match</source>
        <translation>새 매치</translation>
    </message>
    <message>
        <source>Try it another way. The first result is the one that counts.</source>
        <translation>다르게 해 보세요. 기록에는 처음 결과가 남습니다.</translation>
    </message>
    <message numerus="yes">
        <source>How many of the last %n trick(s) do you take? The other side gets the rest.</source>
        <translation>
            <numerusform>남은 %n트릭 중 몇 트릭을 가져갈까요? 나머지는 상대편이 가져갑니다.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Not yet: only %n can be proved, however the unseen cards lie.</source>
        <translation>
            <numerusform>아직은 안 됩니다. 안 보이는 카드가 어디 있든 딴다고 확인된 것은 %n트릭뿐입니다.</numerusform>
        </translation>
    </message>
    <message>
        <source>Try %1: ♠ or ♥ needs eight cards between you, and game 25 points.</source>
        <translation>추천: %1. ♠나 ♥는 합쳐서 8장, 게임은 25점이 필요합니다.</translation>
    </message>
    <message>
        <source>Leave the table</source>
        <translation>테이블에서 나가기</translation>
    </message>
</context>
<context>
    <name>madang::bridge::ReviewBoard</name>
    <message>
        <source>Trick %1, %2: %3.</source>
        <translation>%1번째 트릭, %2: %3.</translation>
    </message>
    <message>
        <source>An arrow marks the lead, and a star the winner.</source>
        <translation>화살표는 리드, 별은 이긴 카드입니다.</translation>
    </message>
    <message>
        <source>A red frame cost a trick, and a better card is under it.</source>
        <translation>빨간 테두리는 트릭을 잃은 카드이고, 그 아래가 더 나은 카드입니다.</translation>
    </message>
    <message>
        <source>No mistakes by what could be seen. Choose any card or call to hear about it.</source>
        <translation>보이는 것만으로 따지면 실수가 없습니다. 카드나 콜을 고르면 설명이 나옵니다.</translation>
    </message>
    <message>
        <source>Going through the cards…</source>
        <translation>카드를 살펴보는 중…</translation>
    </message>
    <message numerus="yes">
        <source>%n point(s)</source>
        <translation>
            <numerusform>%n점</numerusform>
        </translation>
    </message>
    <message>
        <source>A red frame is a mistake, a gold one a guess, and a pale one a computer&apos;s slip.</source>
        <translation>빨간 테두리는 실수, 금색은 빗나간 짐작, 옅은 색은 컴퓨터의 실수입니다.</translation>
    </message>
    <message>
        <source>Tricks won: %1. Needed: %2.</source>
        <translation>딴 트릭 %1, 필요한 트릭 %2</translation>
    </message>
    <message numerus="yes">
        <source>A claim gave declarer %1 of the last %n trick(s).</source>
        <translation>
            <numerusform>클레임으로 디클레어러가 남은 %n트릭 중 %1트릭을 가져갔습니다.</numerusform>
        </translation>
    </message>
    <message>
        <source>No card before that was a mistake.</source>
        <translation>그 전의 카드에는 실수가 없습니다.</translation>
    </message>
    <message>
        <source>Trick %1, %2: %3</source>
        <translation>%1번째 트릭, %2: %3</translation>
    </message>
</context>
<context>
    <name>madang::bridge::SetEditing</name>
    <message>
        <source>What was recorded of the bidding or the play is no longer true, so it was dropped.</source>
        <translation>기록되어 있던 비딩이나 플레이가 더는 맞지 않아 지웠습니다.</translation>
    </message>
    <message>
        <source>The boards were turned, and each has the dealer and vulnerability of its number.</source>
        <translation>보드의 자리를 회전했습니다. 딜러와 벌너러빌리티는 보드 번호와 맞습니다.</translation>
    </message>
    <message numerus="yes">
        <source>%n board(s) got no auction, because the computers would reach another contract than the one recorded.</source>
        <translation>
            <numerusform>컴퓨터가 비딩하면 기록과 다른 컨트랙트가 나오는 보드 %n개는 비딩을 채우지 않았습니다.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>madang::bridge::SetIntake</name>
    <message>
        <source>This is a new set. Undo brings back the boards that were here.</source>
        <translation>새 세트입니다. 실행 취소하면 전에 있던 보드가 돌아옵니다.</translation>
    </message>
    <message>
        <source>The text was not pasted. %1</source>
        <translation>붙여 넣지 못했습니다. %1</translation>
    </message>
    <message>
        <source>Bridge boards (*.pbn *.lin)</source>
        <translation>브리지 보드 (*.pbn *.lin)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>모든 파일 (*)</translation>
    </message>
    <message>
        <source>Go back to the earlier set?</source>
        <translation>이전 세트로 돌아갈까요?</translation>
    </message>
    <message>
        <source>You have undone changes to this one that were never saved. They are lost if you change the earlier set.</source>
        <translation>이 세트에는 저장하지 않은 채 실행 취소한 내용이 있습니다. 이전 세트를 고치면 그 내용은 사라집니다.</translation>
    </message>
    <message>
        <source>&amp;Go back</source>
        <translation>돌아가기(&amp;G)</translation>
    </message>
</context>
<context>
    <name>madang::dice::DiceBoard</name>
    <message>
        <source>Your roll: %1</source>
        <translation>내 주사위: %1</translation>
    </message>
    <message>
        <source>Dice cup</source>
        <translation>주사위 컵</translation>
    </message>
    <message>
        <source>From low to high →</source>
        <translation>낮은 값에서 높은 값으로 →</translation>
    </message>
    <message>
        <source>Doubles</source>
        <translation>파쉬(같은 눈)</translation>
    </message>
    <message>
        <source>%1. Chance to beat it: %2 in 36.</source>
        <translation>%1. 더 높게 나올 확률 %2/36.</translation>
    </message>
    <message>
        <source>21: 2 points · 42: 3 points</source>
        <translation>21: 2점 · 42: 3점</translation>
    </message>
    <message>
        <source>You rolled %1.</source>
        <translation>내 주사위: %1</translation>
    </message>
    <message>
        <source>had</source>
        <translation>실제</translation>
    </message>
    <message>
        <source>rolled</source>
        <translation>결과</translation>
    </message>
    <message>
        <source>said</source>
        <translation>선언</translation>
    </message>
</context>
<context>
    <name>madang::dice::DicePage</name>
    <message>
        <source>If you believe a claim and then roll higher, the player who made it pays you what your roll is worth.</source>
        <translation>믿은 사람이 더 높게 굴리면, 선언한 사람이 그 값에 걸린 점수를 줍니다.</translation>
    </message>
    <message>
        <source>Dice table</source>
        <translation>주사위 테이블</translation>
    </message>
    <message>
        <source>Claim any value, true or not.</source>
        <translation>진짜든 거짓말이든 마음대로 선언하세요.</translation>
    </message>
    <message>
        <source>Game over</source>
        <translation>게임 끝</translation>
    </message>
    <message>
        <source>Hold Space, or hold the mouse on the cup, to look.</source>
        <translation>Space 키나 컵을 누르고 있으면 보입니다.</translation>
    </message>
    <message>
        <source>Believe it and try to roll as high, or lift the cup?</source>
        <translation>믿고 직접 굴릴까요, 컵을 까 볼까요?</translation>
    </message>
    <message>
        <source>The Expert believes this %1% of the time, and doubts it %2%.</source>
        <translation>고수라면 %1% 확률로 믿고 %2% 확률로 까 봅니다.</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>계속</translation>
    </message>
    <message>
        <source>Believe, and roll</source>
        <translation>믿고 굴리기</translation>
    </message>
    <message>
        <source>Claim %1</source>
        <translation>%1 선언</translation>
    </message>
    <message>
        <source>Pick a claim</source>
        <translation>값을 고르세요</translation>
    </message>
    <message>
        <source>Doubt: lift the cup</source>
        <translation>까 보기</translation>
    </message>
    <message>
        <source>Points by round</source>
        <translation>라운드별 점수</translation>
    </message>
    <message>
        <source>House rule: roll higher than the claim to win points</source>
        <translation>하우스 룰: 더 높게 굴리면 점수 받기</translation>
    </message>
    <message>
        <source>Chance to reach %1: %2 in 36</source>
        <translation>%1 이상이 나올 확률 %2/36</translation>
    </message>
    <message>
        <source>Ends when anyone has under 2 points.</source>
        <translation>누구든 2점 미만이 되면 끝납니다.</translation>
    </message>
    <message>
        <source>Hand over to %1. Everyone else, look away.</source>
        <translation>%1 차례입니다. 다른 분은 화면을 보지 마세요.</translation>
    </message>
    <message>
        <source>Pick your claim from the row below.</source>
        <translation>아래 줄에서 선언할 값을 고르세요.</translation>
    </message>
    <message>
        <source>Peek at your dice to see how often the Expert would make each claim.</source>
        <translation>주사위를 들여다보면 고수가 각 값을 얼마나 자주 선언하는지 보입니다.</translation>
    </message>
    <message>
        <source>Above each value: how often the Expert would claim it.</source>
        <translation>값 위의 숫자는 고수가 그 값을 선언하는 비율입니다.</translation>
    </message>
    <message>
        <source>I&apos;m ready</source>
        <translation>준비 완료</translation>
    </message>
    <message numerus="yes">
        <source>A quick game takes about %n minute(s). A full one can take much longer.</source>
        <translation>
            <numerusform>빠른 게임은 %n분쯤 걸립니다. 끝까지 하면 훨씬 오래 걸릴 수 있습니다.</numerusform>
        </translation>
    </message>
    <message>
        <source>Round %1 of %2</source>
        <translation>%1/%2 라운드</translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation>%1 라운드</translation>
    </message>
    <message>
        <source>Only you can see your dice. Claim what you have, or bluff with something higher.</source>
        <translation>내 주사위는 나만 봅니다. 나온 그대로 선언해도 되고, 더 높게 거짓말해도 됩니다.</translation>
    </message>
    <message>
        <source>Is it a bluff? Then lift the cup. If you believe it, you must roll as high yourself.</source>
        <translation>거짓말 같으면 컵을 까 보세요. 믿으면 내가 그만큼 높게 굴려야 합니다.</translation>
    </message>
    <message>
        <source>The loser pays in chips. The row below shows which value is higher.</source>
        <translation>진 사람이 점수를 줍니다. 어느 값이 더 높은지는 아래 줄에서 보세요.</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>생각하는 중…</translation>
    </message>
    <message>
        <source>That was the last round.</source>
        <translation>마지막 라운드가 끝났습니다.</translation>
    </message>
</context>
<context>
    <name>madang::editor::BrushBar</name>
    <message>
        <source>Select</source>
        <translation>선택</translation>
    </message>
</context>
<context>
    <name>madang::editor::DifficultyBox</name>
    <message numerus="yes">
        <source>%n move(s)</source>
        <translation>
            <numerusform>%n회</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n change(s)</source>
        <translation>
            <numerusform>%n곳 바꿈</numerusform>
        </translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>찾는 중…</translation>
    </message>
    <message>
        <source>No such map was found by changing only walls.</source>
        <translation>벽만 바꿔서는 그런 맵을 찾지 못했습니다.</translation>
    </message>
    <message>
        <source>No such map was found. Try another range, or a larger board.</source>
        <translation>그런 맵을 찾지 못했습니다. 범위를 바꾸거나 판을 키워 보세요.</translation>
    </message>
</context>
<context>
    <name>madang::editor::EditorBoard</name>
    <message>
        <source>%1. Removing it would not change the shortest solution.</source>
        <translation>%1. 없어도 최소 이동 횟수는 같습니다.</translation>
    </message>
    <message>
        <source>Not needed</source>
        <translation>없어도 됨</translation>
    </message>
</context>
<context>
    <name>madang::editor::EditorPage</name>
    <message>
        <source>Drawing</source>
        <translation>그리는 맵</translation>
    </message>
    <message>
        <source>Show solution</source>
        <translation>풀이 보기</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>중지</translation>
    </message>
    <message>
        <source>Tilt maps (*.tilt)</source>
        <translation>틸트 맵 (*.tilt)</translation>
    </message>
    <message>
        <source>Untitled map</source>
        <translation>제목 없는 맵</translation>
    </message>
    <message>
        <source>My map</source>
        <translation>내 맵</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>실행 취소</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>다시 실행</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>저장</translation>
    </message>
    <message>
        <source>%1 · not saved</source>
        <translation>%1 · 저장 안 됨</translation>
    </message>
    <message numerus="yes">
        <source>This file has %n map(s).</source>
        <translation>
            <numerusform>이 파일에는 맵이 %n개 있습니다.</numerusform>
        </translation>
    </message>
    <message>
        <source>Play it</source>
        <translation>플레이해 보기</translation>
    </message>
    <message>
        <source>Drag a piece to move it, or select a rectangle. Right-click for more.</source>
        <translation>말을 끌어 옮기거나 네모로 둘러 선택하세요. 오른쪽 클릭하면 메뉴가 나옵니다.</translation>
    </message>
    <message>
        <source>New file</source>
        <translation>새 파일</translation>
    </message>
    <message>
        <source>Keep it as it is</source>
        <translation>그대로 두기</translation>
    </message>
    <message>
        <source>Change the difficulty</source>
        <translation>난이도 바꾸기</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>공유</translation>
    </message>
</context>
<context>
    <name>madang::editor::MapDocument</name>
    <message>
        <source>That file has source code or other text around its maps. Only maps, titles and notes are saved.</source>
        <translation>그 파일에는 맵 말고도 소스 코드나 다른 글이 있습니다. 맵, 제목, 메모만 저장됩니다.</translation>
    </message>
</context>
<context>
    <name>madang::editor::MapStrip</name>
    <message>
        <source>Maps in this file</source>
        <translation>이 파일의 맵</translation>
    </message>
    <message>
        <source>Add a map</source>
        <translation>맵 추가</translation>
    </message>
</context>
<context>
    <name>madang::editor::PackEditing</name>
    <message>
        <source>Sorting…</source>
        <translation>정렬하는 중…</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>중지</translation>
    </message>
    <message>
        <source>The easiest map now comes first.</source>
        <translation>쉬운 맵부터 차례로 놓았습니다.</translation>
    </message>
    <message>
        <source>The maps changed meanwhile, so they were not sorted.</source>
        <translation>그사이 맵이 바뀌어서 정렬하지 않았습니다.</translation>
    </message>
</context>
<context>
    <name>madang::editor::ShareDialog</name>
    <message>
        <source>A page holds only the first %L1 maps.</source>
        <translation>웹 페이지에는 앞의 맵 %L1개만 들어갑니다.</translation>
    </message>
    <message numerus="yes">
        <source>%n unfinished map(s) will be left out. A map needs one hole and a red.</source>
        <translation>
            <numerusform>덜 그린 맵 %n개는 빠집니다. 맵에는 구멍 하나와 빨간 말이 있어야 합니다.</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>복사(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Print…</source>
        <translation>인쇄(&amp;P)…</translation>
    </message>
    <message>
        <source>&amp;Save…</source>
        <translation>저장(&amp;S)…</translation>
    </message>
    <message>
        <source>One file that anyone can play in a browser, on a phone too, with no Madang and no network.</source>
        <translation>이 파일 하나면 마당 앱이나 인터넷 없이도 누구나 브라우저에서 풀 수 있습니다. 휴대폰에서도 됩니다.</translation>
    </message>
    <message>
        <source>For a message. A friend can paste it into Tilt. Ctrl+Shift+C copies this map at any time.</source>
        <translation>메시지로 보내면 친구가 틸트에 붙여 넣을 수 있습니다. Ctrl+Shift+C 키로 언제든 이 맵을 복사합니다.</translation>
    </message>
    <message>
        <source>On paper or as a PDF, with the answers. Ctrl+P prints at any time.</source>
        <translation>정답과 함께 종이나 PDF로 만듭니다. Ctrl+P 키로 언제든 인쇄합니다.</translation>
    </message>
    <message>
        <source>This map, as PNG or SVG.</source>
        <translation>이 맵을 PNG나 SVG 그림으로 만듭니다.</translation>
    </message>
</context>
<context>
    <name>madang::editor::WorksheetDialog</name>
    <message>
        <source>Working out the answers…</source>
        <translation>정답을 구하는 중…</translation>
    </message>
    <message>
        <source>The answer key comes last, on a page of its own.</source>
        <translation>정답지는 맨 뒤에 따로 나옵니다.</translation>
    </message>
    <message numerus="yes">
        <source>%n map(s) with no solution will be left out.</source>
        <translation>
            <numerusform>풀이가 없는 맵 %n개는 빼고 인쇄합니다.</numerusform>
        </translation>
    </message>
    <message>
        <source>Print a worksheet</source>
        <translation>활동지 인쇄</translation>
    </message>
</context>
<context>
    <name>madang::race::OddsBar</name>
    <message>
        <source>Chance to win</source>
        <translation>승률</translation>
    </message>
</context>
<context>
    <name>madang::race::RaceBoard</name>
    <message>
        <source>%1 (misses a turn)</source>
        <translation>%1(한 턴 쉼)</translation>
    </message>
</context>
<context>
    <name>madang::race::RacePage</name>
    <message>
        <source>House rule: no chains</source>
        <translation>하우스 룰: 연쇄 없음</translation>
    </message>
    <message>
        <source>House rule: a bomb sends back 6</source>
        <translation>하우스 룰: 폭격은 6칸만</translation>
    </message>
    <message>
        <source>Its victim goes back 6 squares, not to the start.</source>
        <translation>폭격당한 말이 출발점 대신 6칸 뒤로 갑니다.</translation>
    </message>
    <message>
        <source>Race track</source>
        <translation>경주판</translation>
    </message>
    <message>
        <source>Game over</source>
        <translation>게임 끝</translation>
    </message>
    <message>
        <source>The first to the finish wins.</source>
        <translation>먼저 도착하면 이깁니다.</translation>
    </message>
    <message>
        <source>Chance to win, move by move</source>
        <translation>승률 변화</translation>
    </message>
    <message>
        <source>Odds</source>
        <translation>승률</translation>
    </message>
    <message>
        <source>Only the square you roll onto takes effect. A piece moved by an effect triggers nothing more.</source>
        <translation>주사위로 도착한 칸만 효과가 있습니다. 효과로 옮겨진 말에는 더 이상 아무 일도 없습니다.</translation>
    </message>
    <message>
        <source>Lucky wheel: pick whom to swap with or bomb.</source>
        <translation>행운의 룰렛: 자리를 바꾸거나 폭격할 상대를 고르세요.</translation>
    </message>
</context>
<context>
    <name>madang::tilt::CalendarDialog</name>
    <message>
        <source>&amp;Play</source>
        <translation>풀기(&amp;P)</translation>
    </message>
    <message numerus="yes">
        <source>%n day(s) in a row</source>
        <translation>
            <numerusform>%n일 연속</numerusform>
        </translation>
    </message>
    <message>
        <source>Easy on Monday, hard on Sunday</source>
        <translation>월요일은 쉽게, 일요일은 어렵게</translation>
    </message>
    <message>
        <source>Copied: %1</source>
        <translation>복사했습니다: %1</translation>
    </message>
    <message numerus="yes">
        <source>Solved in %n move(s): %1</source>
        <translation>
            <numerusform>%n회 이동으로 풀었습니다: %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Ready to play. Earlier days count too.</source>
        <translation>지금 풀 수 있습니다. 지난 날짜도 기록에 들어갑니다.</translation>
    </message>
    <message>
        <source>This puzzle comes on its day.</source>
        <translation>이 퍼즐은 그날이 되면 열립니다.</translation>
    </message>
    <message>
        <source>MMMM yyyy</source>
        <comment>a format of QDate</comment>
        <translation>yyyy년 M월</translation>
    </message>
</context>
<context>
    <name>madang::tilt::LevelBrowser</name>
    <message>
        <source>“%1” cannot be read. %2</source>
        <translation>“%1” 파일을 읽을 수 없습니다. %2</translation>
    </message>
    <message>
        <source>Continue: level %1</source>
        <translation>레벨 %1 이어서 하기</translation>
    </message>
</context>
<context>
    <name>madang::tilt::MapImport</name>
    <message>
        <source>“%1” was not opened. %2</source>
        <translation>“%1” 파일을 열지 못했습니다. %2</translation>
    </message>
    <message>
        <source>The text was not pasted. %1</source>
        <translation>붙여 넣지 못했습니다. %1</translation>
    </message>
    <message>
        <source>Tilt maps (*.tilt *.txt *.csv *.html)</source>
        <translation>틸트 맵 (*.tilt *.txt *.csv *.html)</translation>
    </message>
</context>
<context>
    <name>madang::tilt::NumbersDialog</name>
    <message numerus="yes">
        <source>%n map(s). The first is shown.</source>
        <translation>
            <numerusform>맵 %n개 중 첫 번째입니다.</numerusform>
        </translation>
    </message>
    <message>
        <source>A map of %1 × %2, ready to play.</source>
        <translation>%1 × %2 맵입니다. 바로 플레이할 수 있습니다.</translation>
    </message>
    <message>
        <source>Use this map</source>
        <translation>이 맵 쓰기</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>플레이</translation>
    </message>
</context>
<context>
    <name>madang::tilt::RandomDialog</name>
    <message>
        <source>%1: %2 to %3 moves</source>
        <translation>%1: %2~%3회 이동</translation>
    </message>
    <message numerus="yes">
        <source>Searching. The longest so far takes %n move(s). A small board may have no room for more.</source>
        <translation>
            <numerusform>찾는 중입니다. 지금까지 가장 긴 풀이는 %n회입니다. 판이 작으면 더 긴 퍼즐이 없을 수 있습니다.</numerusform>
        </translation>
    </message>
    <message>
        <source>Make a puzzle</source>
        <translation>퍼즐 만들기</translation>
    </message>
</context>
<context>
    <name>madang::tilt::StarGoals</name>
    <message numerus="yes">
        <source>%n move(s)</source>
        <translation>
            <numerusform>%n회</numerusform>
        </translation>
    </message>
    <message>
        <source>Three stars: %1. Two stars: %2. %3</source>
        <translation>별 세 개: %1. 별 두 개: %2. %3</translation>
    </message>
    <message>
        <source>With hints: %1</source>
        <translation>힌트 쓴 기록: %1</translation>
    </message>
    <message>
        <source>Your best: %1</source>
        <translation>최고 기록: %1</translation>
    </message>
    <message>
        <source>any</source>
        <comment>number of moves</comment>
        <translation>풀기만 하면</translation>
    </message>
    <message numerus="yes">
        <source>move(s)</source>
        <comment>after a large number</comment>
        <translation>
            <numerusform>회 이동</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>madang::tilt::TiltBoard</name>
    <message>
        <source>Tilt up</source>
        <translation>위로 기울이기</translation>
    </message>
    <message>
        <source>Tilt down</source>
        <translation>아래로 기울이기</translation>
    </message>
    <message>
        <source>Tilt left</source>
        <translation>왼쪽으로 기울이기</translation>
    </message>
    <message>
        <source>Tilt right</source>
        <translation>오른쪽으로 기울이기</translation>
    </message>
</context>
<context>
    <name>madang::tilt::TiltPage</name>
    <message>
        <source>“%1” cannot be played yet. %2</source>
        <translation>“%1” 맵은 아직 플레이할 수 없습니다. %2</translation>
    </message>
    <message>
        <source>Edit a copy</source>
        <translation>사본 편집</translation>
    </message>
    <message>
        <source>Tilt board</source>
        <translation>틸트 판</translation>
    </message>
    <message>
        <source>Game over</source>
        <translation>게임 끝</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>처음부터</translation>
    </message>
    <message>
        <source>Solved!</source>
        <translation>성공!</translation>
    </message>
    <message numerus="yes">
        <source>Every red is in, after %n move(s).</source>
        <translation>
            <numerusform>%n번 만에 빨간 말을 모두 넣었습니다.</numerusform>
        </translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>다시 하기</translation>
    </message>
    <message>
        <source>Back to editor</source>
        <translation>에디터로 돌아가기</translation>
    </message>
    <message>
        <source>Next level</source>
        <translation>다음 레벨</translation>
    </message>
    <message numerus="yes">
        <source>Every red is in, after %n move(s) and with hints.</source>
        <translation>
            <numerusform>힌트를 보고 %n번 만에 빨간 말을 모두 넣었습니다.</numerusform>
        </translation>
    </message>
    <message>
        <source>The map was copied. Paste it into a message to share it.</source>
        <translation>맵을 복사했습니다. 메시지에 붙여 넣어 보내 보세요.</translation>
    </message>
    <message>
        <source>%1 · %2 of %3</source>
        <translation>%1 · %2/%3</translation>
    </message>
    <message>
        <source>Take it back</source>
        <translation>한 수 무르기</translation>
    </message>
    <message>
        <source>Start over</source>
        <translation>처음부터 다시</translation>
    </message>
    <message>
        <source>All levels</source>
        <translation>모든 레벨</translation>
    </message>
    <message>
        <source>Another puzzle</source>
        <translation>다른 퍼즐</translation>
    </message>
    <message>
        <source>That is how to solve it</source>
        <translation>이렇게 풀면 됩니다</translation>
    </message>
    <message>
        <source>Now solve it yourself to earn stars.</source>
        <translation>이제 직접 풀어서 별을 받아 보세요.</translation>
    </message>
    <message>
        <source>Try it myself</source>
        <translation>직접 해 보기</translation>
    </message>
    <message>
        <source>Perfect!</source>
        <translation>완벽합니다!</translation>
    </message>
    <message>
        <source>Copied: %1</source>
        <translation>복사했습니다: %1</translation>
    </message>
    <message>
        <source>Calendar</source>
        <translation>달력</translation>
    </message>
    <message>
        <source>Today&apos;s puzzle</source>
        <translation>오늘의 퍼즐</translation>
    </message>
    <message>
        <source>Copy result</source>
        <translation>결과 복사</translation>
    </message>
</context>
</TS>
