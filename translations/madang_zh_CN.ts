<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>AboutDialog</name>
    <message>
        <source>About Madang</source>
        <translation>关于 Madang</translation>
    </message>
    <message>
        <source>Madang</source>
        <translation>Madang</translation>
    </message>
    <message>
        <source>The yard where games are played: five table games in Korean, Chinese and English.</source>
        <translation>Madang 在韩语里是“院子”的意思，是大家一起玩游戏的地方。这里有五款桌面游戏，支持韩语、中文和英语。</translation>
    </message>
    <message>
        <source>Made with Qt. Bridge analysis is by DDS, from Bo Haglund and Soren Hein. The Korean and Chinese texts are model-written.</source>
        <translation>使用 Qt 开发。桥牌分析来自 Bo Haglund 和 Soren Hein 的 DDS。韩文和中文文本由语言模型撰写。</translation>
    </message>
</context>
<context>
    <name>ArrangeDialog</name>
    <message>
        <source>Arrange your card</source>
        <translation>排列你的宾果卡</translation>
    </message>
    <message>
        <source>Your card</source>
        <translation>你的宾果卡</translation>
    </message>
    <message>
        <source>&amp;Clear</source>
        <translation>清空(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Fill the rest at random</source>
        <translation>其余随机填入(&amp;F)</translation>
    </message>
    <message>
        <source>Click the cells in order, or type an entry and press Enter. Drag, or press Shift and an arrow, to swap.</source>
        <translation>依次点击格子，或输入数字、词语后按回车。拖动或按 Shift 加方向键可以交换。</translation>
    </message>
</context>
<context>
    <name>AuctionDialog</name>
    <message>
        <source>The auction</source>
        <translation>叫牌过程</translation>
    </message>
    <message>
        <source>Bidding box</source>
        <translation>叫牌盒</translation>
    </message>
    <message>
        <source>&amp;Take back</source>
        <translation>撤回(&amp;T)</translation>
    </message>
    <message>
        <source>C&amp;lear</source>
        <translation>清空(&amp;L)</translation>
    </message>
    <message>
        <source>Let the computers &amp;finish</source>
        <translation>让电脑叫完(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Contract</source>
        <translation>定约(&amp;C)</translation>
    </message>
    <message>
        <source>Level of the contract</source>
        <translation>定约阶数</translation>
    </message>
    <message>
        <source>Trumps</source>
        <translation>将牌</translation>
    </message>
    <message>
        <source>Doubling</source>
        <translation>是否加倍</translation>
    </message>
    <message>
        <source>Declarer</source>
        <translation>定约人</translation>
    </message>
    <message>
        <source>L&amp;ead</source>
        <translation>首攻(&amp;E)</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>应用</translation>
    </message>
</context>
<context>
    <name>BiddingBox</name>
    <message>
        <source>Level %1</source>
        <translation>第 %1 关</translation>
    </message>
    <message>
        <source>A bid at this level undertakes to win %1 of the 13 tricks.</source>
        <translation>叫到这一阶，就是承诺赢得 13 墩中的 %1 墩。</translation>
    </message>
    <message>
        <source>Point at any call to see what it says.</source>
        <translation>指向任一叫品，即可看到它的含义。</translation>
    </message>
</context>
<context>
    <name>BiddingWords</name>
    <message>
        <source>Pass</source>
        <comment>a call</comment>
        <translation>不叫</translation>
    </message>
    <message>
        <source>Opening bid</source>
        <comment>a call</comment>
        <translation>开叫</translation>
    </message>
    <message>
        <source>open</source>
        <comment>the aim of a call</comment>
        <translation>开叫</translation>
    </message>
    <message>
        <source>Strong no-trumps</source>
        <comment>a call</comment>
        <translation>强无将</translation>
    </message>
    <message>
        <source>show a strong, even hand</source>
        <comment>the aim of a call</comment>
        <translation>表示均型强牌</translation>
    </message>
    <message>
        <source>Weak two</source>
        <comment>a call</comment>
        <translation>弱二开叫</translation>
    </message>
    <message>
        <source>take away their room</source>
        <comment>the aim of a call</comment>
        <translation>挤占对方的叫牌空间</translation>
    </message>
    <message>
        <source>Pre-empt</source>
        <comment>a call</comment>
        <translation>阻击叫</translation>
    </message>
    <message>
        <source>New suit</source>
        <comment>a call</comment>
        <translation>新花色</translation>
    </message>
    <message>
        <source>show a suit</source>
        <comment>the aim of a call</comment>
        <translation>叫出花色</translation>
    </message>
    <message>
        <source>Jump shift</source>
        <comment>a call</comment>
        <translation>跳叫新花</translation>
    </message>
    <message>
        <source>show great strength</source>
        <comment>the aim of a call</comment>
        <translation>表示很强的牌力</translation>
    </message>
    <message>
        <source>Reverse</source>
        <comment>a call</comment>
        <translation>逆叫</translation>
    </message>
    <message>
        <source>show a second suit and extra strength</source>
        <comment>the aim of a call</comment>
        <translation>表示第二套和额外牌力</translation>
    </message>
    <message>
        <source>Raise</source>
        <comment>a call</comment>
        <translation>加叫</translation>
    </message>
    <message>
        <source>support partner</source>
        <comment>the aim of a call</comment>
        <translation>支持同伴</translation>
    </message>
    <message>
        <source>Limit raise</source>
        <comment>a call</comment>
        <translation>限制性加叫</translation>
    </message>
    <message>
        <source>support partner and invite game</source>
        <comment>the aim of a call</comment>
        <translation>支持同伴并邀请进局</translation>
    </message>
    <message>
        <source>Pre-emptive raise</source>
        <comment>a call</comment>
        <translation>阻击性加叫</translation>
    </message>
    <message>
        <source>Long suit</source>
        <comment>a call</comment>
        <translation>长套</translation>
    </message>
    <message>
        <source>show the long suit</source>
        <comment>the aim of a call</comment>
        <translation>表示长套</translation>
    </message>
    <message>
        <source>No-trumps</source>
        <comment>a call</comment>
        <translation>无将</translation>
    </message>
    <message>
        <source>show your strength</source>
        <comment>the aim of a call</comment>
        <translation>表示牌力</translation>
    </message>
    <message>
        <source>Overcall</source>
        <comment>a call</comment>
        <translation>争叫</translation>
    </message>
    <message>
        <source>come in</source>
        <comment>the aim of a call</comment>
        <translation>参与争叫</translation>
    </message>
    <message>
        <source>Weak jump overcall</source>
        <comment>a call</comment>
        <translation>弱跳争叫</translation>
    </message>
    <message>
        <source>Completes the transfer</source>
        <comment>a call</comment>
        <translation>接受转移</translation>
    </message>
    <message>
        <source>do as partner asks</source>
        <comment>the aim of a call</comment>
        <translation>按同伴的要求叫牌</translation>
    </message>
    <message>
        <source>Preference</source>
        <comment>a call</comment>
        <translation>示选</translation>
    </message>
    <message>
        <source>go back to partner&apos;s suit</source>
        <comment>the aim of a call</comment>
        <translation>回到同伴的花色</translation>
    </message>
    <message>
        <source>Shows strength</source>
        <comment>a call</comment>
        <translation>表示牌力</translation>
    </message>
    <message>
        <source>For penalties</source>
        <comment>a call</comment>
        <translation>惩罚</translation>
    </message>
    <message>
        <source>play to defeat them</source>
        <comment>the aim of a call</comment>
        <translation>准备打宕对方</translation>
    </message>
    <message>
        <source>Part score</source>
        <comment>a call</comment>
        <translation>部分定约</translation>
    </message>
    <message>
        <source>look for the best contract</source>
        <comment>the aim of a call</comment>
        <translation>寻找最佳定约</translation>
    </message>
    <message>
        <source>Competes</source>
        <comment>a call</comment>
        <translation>竞叫</translation>
    </message>
    <message>
        <source>compete</source>
        <comment>the aim of a call</comment>
        <translation>争夺定约</translation>
    </message>
    <message>
        <source>Invitation</source>
        <comment>a call</comment>
        <translation>邀叫</translation>
    </message>
    <message>
        <source>invite game</source>
        <comment>the aim of a call</comment>
        <translation>邀请进局</translation>
    </message>
    <message>
        <source>Game</source>
        <comment>a call</comment>
        <translation>成局</translation>
    </message>
    <message>
        <source>go for game</source>
        <comment>the aim of a call</comment>
        <translation>叫到成局</translation>
    </message>
    <message>
        <source>Slam</source>
        <comment>a call</comment>
        <translation>满贯</translation>
    </message>
    <message>
        <source>go for slam</source>
        <comment>the aim of a call</comment>
        <translation>叫到满贯</translation>
    </message>
    <message>
        <source>Takeout double</source>
        <comment>a call</comment>
        <translation>技术性加倍</translation>
    </message>
    <message>
        <source>ask for partner&apos;s best suit</source>
        <comment>the aim of a call</comment>
        <translation>请同伴叫出最好的花色</translation>
    </message>
    <message>
        <source>Negative double</source>
        <comment>a call</comment>
        <translation>否定性加倍</translation>
    </message>
    <message>
        <source>show the suits that nobody has bid</source>
        <comment>the aim of a call</comment>
        <translation>表示未叫过的花色</translation>
    </message>
    <message>
        <source>Slam invitation</source>
        <comment>a call</comment>
        <translation>满贯邀叫</translation>
    </message>
    <message>
        <source>ask partner for slam if near the top of the range</source>
        <comment>the aim of a call</comment>
        <translation>请同伴持高限时叫满贯</translation>
    </message>
    <message>
        <source>Strong 2♣</source>
        <comment>a call</comment>
        <translation>强 2♣</translation>
    </message>
    <message>
        <source>show a very strong hand of any shape</source>
        <comment>the aim of a call</comment>
        <translation>表示任意牌型的特强牌</translation>
    </message>
    <message>
        <source>Waiting bid</source>
        <comment>a call</comment>
        <translation>等待叫</translation>
    </message>
    <message>
        <source>wait for more from partner</source>
        <comment>the aim of a call</comment>
        <translation>等待同伴继续描述</translation>
    </message>
    <message>
        <source>Stayman</source>
        <comment>a call</comment>
        <translation>斯台曼</translation>
    </message>
    <message>
        <source>ask for a four-card major</source>
        <comment>the aim of a call</comment>
        <translation>询问四张高花</translation>
    </message>
    <message>
        <source>Answer to Stayman</source>
        <comment>a call</comment>
        <translation>回答斯台曼</translation>
    </message>
    <message>
        <source>deny a four-card major</source>
        <comment>the aim of a call</comment>
        <translation>否认有四张高花</translation>
    </message>
    <message>
        <source>Transfer</source>
        <comment>a call</comment>
        <translation>转移叫</translation>
    </message>
    <message>
        <source>have partner bid the next suit up</source>
        <comment>the aim of a call</comment>
        <translation>请同伴叫高一级的花色</translation>
    </message>
    <message>
        <source>Minor-suit relay</source>
        <comment>a call</comment>
        <translation>低花接力叫</translation>
    </message>
    <message>
        <source>have partner bid 3♣, and stop in a long minor</source>
        <comment>the aim of a call</comment>
        <translation>请同伴叫 3♣，再停在低花长套上</translation>
    </message>
    <message>
        <source>Jacoby 2NT</source>
        <comment>a call</comment>
        <translation>雅各比 2NT</translation>
    </message>
    <message>
        <source>agree partner&apos;s major and insist on game</source>
        <comment>the aim of a call</comment>
        <translation>确定同伴的高花为将牌并逼叫到局</translation>
    </message>
    <message>
        <source>Short suit</source>
        <comment>a call</comment>
        <translation>短门</translation>
    </message>
    <message>
        <source>show one card or none in that suit</source>
        <comment>the aim of a call</comment>
        <translation>表示该花色是单张或缺门</translation>
    </message>
    <message>
        <source>Jordan 2NT</source>
        <comment>a call</comment>
        <translation>乔丹 2NT</translation>
    </message>
    <message>
        <source>Fourth suit forcing</source>
        <comment>a call</comment>
        <translation>第四花色逼叫</translation>
    </message>
    <message>
        <source>ask partner for more</source>
        <comment>the aim of a call</comment>
        <translation>请同伴继续描述</translation>
    </message>
    <message>
        <source>Cue-bid raise</source>
        <comment>a call</comment>
        <translation>扣叫加叫</translation>
    </message>
    <message>
        <source>show a strong raise of partner&apos;s suit</source>
        <comment>the aim of a call</comment>
        <translation>表示对同伴花色的强支持</translation>
    </message>
    <message>
        <source>Cue bid</source>
        <comment>a call</comment>
        <translation>扣叫</translation>
    </message>
    <message>
        <source>show strength and ask partner for more</source>
        <comment>the aim of a call</comment>
        <translation>表示强牌并请同伴继续描述</translation>
    </message>
    <message>
        <source>Michaels cue bid</source>
        <comment>a call</comment>
        <translation>迈克尔斯扣叫</translation>
    </message>
    <message>
        <source>show two long suits, with a major</source>
        <comment>the aim of a call</comment>
        <translation>表示含高花的两个长套</translation>
    </message>
    <message>
        <source>Unusual 2NT</source>
        <comment>a call</comment>
        <translation>不寻常 2NT</translation>
    </message>
    <message>
        <source>show the two lowest unbid suits</source>
        <comment>the aim of a call</comment>
        <translation>表示未叫过的两门最低花色</translation>
    </message>
    <message>
        <source>Asks for the minor</source>
        <comment>a call</comment>
        <translation>询问低花</translation>
    </message>
    <message>
        <source>ask for partner&apos;s minor</source>
        <comment>the aim of a call</comment>
        <translation>询问同伴的低花</translation>
    </message>
    <message>
        <source>Asks for a feature</source>
        <comment>a call</comment>
        <translation>询问特征张</translation>
    </message>
    <message>
        <source>ask for a high card in another suit</source>
        <comment>the aim of a call</comment>
        <translation>询问旁门大牌</translation>
    </message>
    <message>
        <source>Feature</source>
        <comment>a call</comment>
        <translation>特征张</translation>
    </message>
    <message>
        <source>show a high card in that suit</source>
        <comment>the aim of a call</comment>
        <translation>表示该花色有大牌</translation>
    </message>
    <message>
        <source>Gerber</source>
        <comment>a call</comment>
        <translation>格伯问叫</translation>
    </message>
    <message>
        <source>ask for aces</source>
        <comment>the aim of a call</comment>
        <translation>询问 A 的张数</translation>
    </message>
    <message>
        <source>Blackwood</source>
        <comment>a call</comment>
        <translation>黑木问叫</translation>
    </message>
    <message>
        <source>Asks for kings</source>
        <comment>a call</comment>
        <translation>问 K</translation>
    </message>
    <message>
        <source>ask for kings</source>
        <comment>the aim of a call</comment>
        <translation>询问 K 的张数</translation>
    </message>
    <message>
        <source>Number of aces</source>
        <comment>a call</comment>
        <translation>A 的张数</translation>
    </message>
    <message>
        <source>answer</source>
        <comment>the aim of a call</comment>
        <translation>回答同伴</translation>
    </message>
    <message>
        <source>Number of kings</source>
        <comment>a call</comment>
        <translation>K 的张数</translation>
    </message>
    <message>
        <source>No agreed meaning</source>
        <comment>a call</comment>
        <translation>无约定含义</translation>
    </message>
    <message>
        <source>Double</source>
        <comment>a call</comment>
        <translation>加倍</translation>
    </message>
    <message>
        <source>Redouble</source>
        <comment>a call</comment>
        <translation>再加倍</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <comment>a call and its name</comment>
        <translation>%1：%2</translation>
    </message>
    <message numerus="yes">
        <source>%n point(s)</source>
        <comment>of a hand</comment>
        <translation>
            <numerusform>%n 点</numerusform>
        </translation>
    </message>
    <message>
        <source>%1+ points</source>
        <translation>%1 点以上</translation>
    </message>
    <message>
        <source>up to %1 points</source>
        <translation>至多 %1 点</translation>
    </message>
    <message>
        <source>%1–%2 points</source>
        <translation>%1–%2 点</translation>
    </message>
    <message numerus="yes">
        <source>%n ace(s)</source>
        <translation>
            <numerusform>%n 张 A</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n king(s)</source>
        <translation>
            <numerusform>%n 张 K</numerusform>
        </translation>
    </message>
    <message>
        <source>no ace, or all four</source>
        <translation>没有 A 或有四张 A</translation>
    </message>
    <message>
        <source>no king, or all four</source>
        <translation>没有 K 或有四张 K</translation>
    </message>
    <message>
        <source>about %1</source>
        <translation>约 %1</translation>
    </message>
    <message>
        <source>balanced</source>
        <comment>a hand</comment>
        <translation>均型</translation>
    </message>
    <message>
        <source>%1+ %2</source>
        <comment>a suit length</comment>
        <translation>%2 至少 %1 张</translation>
    </message>
    <message>
        <source>%1+ in a major</source>
        <translation>一门高花至少 %1 张</translation>
    </message>
    <message>
        <source>Partner should pass.</source>
        <translation>同伴应当不叫。</translation>
    </message>
    <message>
        <source>Partner goes on if near the top of the range.</source>
        <translation>同伴持高限时继续叫。</translation>
    </message>
    <message>
        <source>Forcing: partner must not pass.</source>
        <translation>逼叫：同伴必须再叫。</translation>
    </message>
    <message>
        <source>Neither partner may pass below game.</source>
        <translation>成局之前两人都不能停叫。</translation>
    </message>
    <message>
        <source>Partner can only guess what it shows.</source>
        <translation>同伴只能猜测它的含义。</translation>
    </message>
    <message>
        <source>It is used to %1.</source>
        <translation>用来%1。</translation>
    </message>
    <message>
        <source>Shows %1.</source>
        <translation>表示：%1。</translation>
    </message>
    <message>
        <source>It says nothing new.</source>
        <translation>没有新的信息。</translation>
    </message>
    <message>
        <source>%1.</source>
        <comment>a sentence</comment>
        <translation>%1。</translation>
    </message>
    <message numerus="yes">
        <source>%n card(s) in %1</source>
        <translation>
            <numerusform>%1 %n 张</numerusform>
        </translation>
    </message>
    <message>
        <source>a balanced hand</source>
        <comment>in a reason</comment>
        <translation>均型牌</translation>
    </message>
    <message>
        <source>%1, so pass.</source>
        <translation>%1，所以不叫。</translation>
    </message>
    <message>
        <source>%1, so %2 with %3.</source>
        <translation>%1，所以用 %3 %2。</translation>
    </message>
    <message>
        <source>Together you have about %1 points and %2 cards in %3.</source>
        <translation>两人合计约 %1 点，%3 约 %2 张。</translation>
    </message>
    <message>
        <source>Together you have about %1 points.</source>
        <translation>两人合计约 %1 点。</translation>
    </message>
    <message>
        <source>, </source>
        <comment>between facts</comment>
        <translation>，</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <comment>facts of a hand</comment>
        <translation>%1，%2</translation>
    </message>
    <message>
        <source>tell partner of the major</source>
        <comment>the aim of a call</comment>
        <translation>告诉同伴有高花</translation>
    </message>
</context>
<context>
    <name>BingoDialogs</name>
    <message>
        <source>Use this card</source>
        <translation>就用这张卡</translation>
    </message>
    <message>
        <source>House rule: people win a tie with computers</source>
        <translation>自定义规则：与电脑打平算玩家赢</translation>
    </message>
    <message>
        <source>Otherwise all who finish on one call share first place.</source>
        <translation>不选时，同时完成的人并列第一。</translation>
    </message>
    <message>
        <source>“%1” is not in the word list.</source>
        <translation>词表里没有“%1”。</translation>
    </message>
    <message>
        <source>“%2” is not a number from 1 to %1.</source>
        <translation>“%2”不是 1 到 %1 之间的数字。</translation>
    </message>
    <message>
        <source>Keep these cards</source>
        <translation>保留这些卡</translation>
    </message>
    <message>
        <source>Make the cards</source>
        <translation>生成宾果卡</translation>
    </message>
    <message>
        <source>Take turns</source>
        <translation>轮流先叫</translation>
    </message>
    <message>
        <source>The computer will play at the Hard level instead.</source>
        <translation>电脑会改用“困难”难度。</translation>
    </message>
</context>
<context>
    <name>BingoEntry</name>
    <message>
        <source>Bingo</source>
        <translation>宾果</translation>
    </message>
    <message>
        <source>Click a number on your card, or type it and press Enter.</source>
        <translation>点击你卡上的数字，或输入数字后按回车键。</translation>
    </message>
</context>
<context>
    <name>BingoPanel</name>
    <message>
        <source>Re&amp;match with the same cards</source>
        <translation>用同样的卡再来一局(&amp;M)</translation>
    </message>
    <message>
        <source>Arran&amp;ge my card…</source>
        <translation>手动排列(&amp;G)…</translation>
    </message>
    <message>
        <source>&amp;Hint</source>
        <translation>提示(&amp;H)</translation>
    </message>
    <message>
        <source>Re&amp;view the game</source>
        <translation>复盘(&amp;V)</translation>
    </message>
    <message>
        <source>Bingo for a class</source>
        <translation>全班宾果</translation>
    </message>
    <message>
        <source>Look at my card</source>
        <translation>看我的卡</translation>
    </message>
    <message>
        <source>New game…</source>
        <translation>新游戏…</translation>
    </message>
</context>
<context>
    <name>BingoPhone</name>
    <message>
        <source>Lines: %1 of %2</source>
        <translation>连线：%1 / %2</translation>
    </message>
    <message>
        <source>Bingo</source>
        <translation>宾果</translation>
    </message>
    <message>
        <source>Take turns calling something from your own card. It is marked on every card that has it.</source>
        <translation>轮流叫自己卡上的一项，所有卡上的这一项都会被标记。</translation>
    </message>
    <message numerus="yes">
        <source>A line is a full row, column or diagonal. The first to have %n line(s) wins.</source>
        <translation>
            <numerusform>横、竖或斜着连满就是一条连线。先有 %n 条连线的人获胜。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>BingoWords</name>
    <message>
        <source>It calls any number at random.</source>
        <translation>随便叫一个号。</translation>
    </message>
    <message>
        <source>It works on its fullest line.</source>
        <translation>先凑最接近完成的那条线。</translation>
    </message>
    <message>
        <source>It builds several lines at once.</source>
        <translation>同时凑好几条线。</translation>
    </message>
    <message>
        <source>You called %1</source>
        <translation>你叫了 %1</translation>
    </message>
    <message>
        <source>With cards face up, it sees yours and is almost unbeatable.</source>
        <translation>卡片公开时，它会看你的卡，你几乎赢不了它。</translation>
    </message>
    <message>
        <source>The Expert, its hints and the review need two players whose cards hold all the same numbers or words.</source>
        <translation>只有两人对局、且两张卡上的数字或词语完全相同时，才能使用专家、提示和复盘。</translation>
    </message>
    <message>
        <source>%1 called %2</source>
        <translation>%1叫了 %2</translation>
    </message>
    <message numerus="yes">
        <source>%1: %n line(s)</source>
        <translation>
            <numerusform>%1：%n 条连线</numerusform>
        </translation>
    </message>
    <message>
        <source>Class Bingo</source>
        <translation>全班宾果</translation>
    </message>
    <message numerus="yes">
        <source>With these cards, the first pupil wins after about %n call(s).</source>
        <translation>
            <numerusform>用这些卡，大约叫 %n 次会出现第一位获胜的学生。</numerusform>
        </translation>
    </message>
    <message>
        <source>Bingo sets (*.bingo)</source>
        <translation>宾果套卡 (*.bingo)</translation>
    </message>
    <message>
        <source>A draw</source>
        <translation>平局</translation>
    </message>
    <message>
        <source>Bingo! You win</source>
        <translation>宾果！你赢了</translation>
    </message>
    <message>
        <source>Pick a word to call.</source>
        <translation>选一个要叫的词。</translation>
    </message>
    <message>
        <source>Pick a number to call.</source>
        <translation>选一个要叫的号码。</translation>
    </message>
    <message numerus="yes">
        <source>One call took them to the %n line(s) needed. More do not count.</source>
        <translation>
            <numerusform>同一次叫号让他们都达到了 %n 条连线，多出的不算。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>BoardFacts</name>
    <message>
        <source>Tricks with best play</source>
        <translation>最佳打法下能得的墩数</translation>
    </message>
    <message>
        <source>Tricks, double dummy</source>
        <translation>双明手墩数</translation>
    </message>
</context>
<context>
    <name>BoardFile</name>
    <message>
        <source>More than one hand is missing.</source>
        <translation>缺少不止一手牌。</translation>
    </message>
    <message>
        <source>The card %1 is there twice.</source>
        <translation>%1 这张牌出现了两次。</translation>
    </message>
    <message numerus="yes">
        <source>%1 has %n card(s).</source>
        <translation>
            <numerusform>%1家有 %n 张牌。</numerusform>
        </translation>
    </message>
    <message>
        <source>Board %1 on line %2 was skipped. %3</source>
        <translation>已跳过第 %2 行的第 %1 副。%3</translation>
    </message>
    <message>
        <source>A file can hold at most %L1 boards.</source>
        <translation>一个文件最多容纳 %L1 副牌。</translation>
    </message>
    <message>
        <source>There is no complete deal in it, in PBN or LIN.</source>
        <translation>没有找到 PBN 或 LIN 格式的完整牌局。</translation>
    </message>
    <message>
        <source>The deal is malformed: it needs a first seat and four hands.</source>
        <translation>牌局格式有误，应为起始方位加四手牌。</translation>
    </message>
</context>
<context>
    <name>BoardWords</name>
    <message>
        <source>NS</source>
        <translation>南北</translation>
    </message>
    <message>
        <source>EW</source>
        <translation>东西</translation>
    </message>
    <message>
        <source>N</source>
        <comment>north</comment>
        <translation>北</translation>
    </message>
    <message>
        <source>E</source>
        <comment>east</comment>
        <translation>东</translation>
    </message>
    <message>
        <source>S</source>
        <comment>south</comment>
        <translation>南</translation>
    </message>
    <message>
        <source>W</source>
        <comment>west</comment>
        <translation>西</translation>
    </message>
    <message>
        <source>Par: passed out</source>
        <translation>最佳定约：四家不叫</translation>
    </message>
    <message>
        <source>%1 by %2</source>
        <translation>%2 %1</translation>
    </message>
    <message>
        <source>Par: %1 (%2 %3)</source>
        <translation>最佳定约：%1（%2 %3）</translation>
    </message>
    <message>
        <source>Pass</source>
        <translation>不叫</translation>
    </message>
    <message>
        <source>Everyone passed.</source>
        <translation>四家都不叫。</translation>
    </message>
    <message numerus="yes">
        <source>Played in %1, for %n trick(s).</source>
        <translation>
            <numerusform>定约为 %1，得了 %n 墩。</numerusform>
        </translation>
    </message>
    <message>
        <source>Contract: %1.</source>
        <translation>定约：%1。</translation>
    </message>
    <message>
        <source>Lead: %1.</source>
        <translation>首攻：%1。</translation>
    </message>
</context>
<context>
    <name>BridgeCoach</name>
    <message>
        <source>Lead the top of touching honours.</source>
        <translation>首攻连张大牌中最大的一张。</translation>
    </message>
    <message>
        <source>Lead the fourth highest of a long suit, to set up its small cards.</source>
        <translation>首攻长套的第四大张，以便树立小牌。</translation>
    </message>
    <message numerus="yes">
        <source>Draw trumps: the other side still has %n, and could ruff your winners.</source>
        <translation>
            <numerusform>调将：对方还有 %n 张将牌，可能将吃你的赢张。</numerusform>
        </translation>
    </message>
    <message>
        <source>Cash a winner: the other side has no higher %1.</source>
        <translation>兑现赢张：对方没有更大的 %1。</translation>
    </message>
    <message>
        <source>Ruff a loser: the hand opposite has no %1 left, and can trump it.</source>
        <translation>将吃输张：对面那手牌已没有 %1，可以用将牌吃。</translation>
    </message>
    <message>
        <source>Lead towards the honours opposite for a finesse: it gains if the next player holds %1.</source>
        <translation>向对面的大牌出牌，准备飞牌：下家持 %1 就能多赢。</translation>
    </message>
    <message>
        <source>Finesse: only %1 is higher, and it may be in the hand that has just played.</source>
        <translation>飞牌：对方只有 %1 更大，而它可能在刚出过牌的那家。</translation>
    </message>
    <message>
        <source>Ruff: this hand cannot follow suit, and its trump beats the cards so far.</source>
        <translation>将吃：这手牌无法跟出，而这张将牌大过已出的牌。</translation>
    </message>
    <message>
        <source>Keep a guard: %1 needs all the small cards beside it, so throw another suit.</source>
        <translation>留住护张：%1 要靠同花色的小牌保护，一张也不能少，所以垫别的花色。</translation>
    </message>
    <message>
        <source>Second hand low: partner plays last, so save your high cards.</source>
        <translation>第二家出小：同伴最后出牌，大牌先留着。</translation>
    </message>
    <message>
        <source>Third hand high: win the trick, or make the last player pay for it.</source>
        <translation>第三家出大：要么赢下这墩，要么逼出末家的大牌。</translation>
    </message>
    <message>
        <source>Win the trick with the lowest card that does it.</source>
        <translation>用刚好能赢的最小一张赢下这墩。</translation>
    </message>
    <message>
        <source>No other card is plainly better.</source>
        <translation>没有哪张牌明显更好。</translation>
    </message>
    <message>
        <source>Play %1.</source>
        <translation>出 %1。</translation>
    </message>
    <message numerus="yes">
        <source>%1 was no mistake by what could be seen. As the cards lay, %2 would have won %n more trick(s).</source>
        <translation>
            <numerusform>就当时看得见的牌而言，出 %1 不算错。按实际分布，出 %2 能多赢 %n 墩。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 cost %n trick(s), and %2 was better.</source>
        <translation>
            <numerusform>出 %1 损失了 %n 墩，出 %2 更好。</numerusform>
        </translation>
    </message>
    <message>
        <source>Right!</source>
        <translation>叫对了！</translation>
    </message>
    <message>
        <source>That is possible too</source>
        <translation>这样叫也可以</translation>
    </message>
    <message>
        <source>Not by the system</source>
        <translation>不符合叫牌体系</translation>
    </message>
    <message>
        <source>%1 fits this hand, but the computer would choose otherwise.</source>
        <translation>%1 也符合这手牌，不过电脑会另作选择。</translation>
    </message>
    <message>
        <source>%1 is not the system&apos;s call with this hand.</source>
        <translation>按体系，这手牌不该选择 %1。</translation>
    </message>
    <message>
        <source>%1 shows %2, and is not the system&apos;s call with this hand.</source>
        <translation>%1 表示：%2。按体系，这手牌不该这样叫。</translation>
    </message>
    <message>
        <source>has only passed</source>
        <translation>一直不叫</translation>
    </message>
    <message>
        <source>%1 or more cards in %2 together.</source>
        <translation>两人合计至少有 %1 张 %2。</translation>
    </message>
    <message>
        <source>No suit of eight cards together is known yet.</source>
        <translation>还没找到合计八张的花色。</translation>
    </message>
    <message>
        <source>Openings</source>
        <translation>开叫</translation>
    </message>
    <message>
        <source>Responses to a suit</source>
        <translation>对花色开叫的应叫</translation>
    </message>
    <message>
        <source>Opener&apos;s second call</source>
        <translation>开叫人再叫</translation>
    </message>
    <message>
        <source>Stayman</source>
        <translation>斯台曼</translation>
    </message>
    <message>
        <source>Transfers</source>
        <translation>转移叫</translation>
    </message>
    <message>
        <source>Weak twos and pre-empts</source>
        <translation>弱二开叫和阻击叫</translation>
    </message>
    <message>
        <source>Overcalls</source>
        <translation>争叫</translation>
    </message>
    <message>
        <source>Doubles</source>
        <comment>in bridge</comment>
        <translation>加倍</translation>
    </message>
    <message numerus="yes">
        <source>It was a best card in %1 of %n trial deal(s) of the cards that you cannot see.</source>
        <translation>
            <numerusform>对看不见的牌试了 %n 种分布，其中 %1 种里它是最好的一张。</numerusform>
        </translation>
    </message>
    <message>
        <source>A bid names trumps and tricks past six: 1♥ offers seven tricks with ♥ as trumps. The highest bid is played.</source>
        <translation>叫牌时，花色是将牌，数字加六是要赢的墩数：1♥ 就是以 ♥ 为将牌赢七墩。最后按最高的叫品来打。</translation>
    </message>
    <message>
        <source>Each call also tells partner about your hand, by a system of agreed meanings. Point at one to read it.</source>
        <translation>每个叫品还会按约定的体系向同伴介绍你的牌。指向它就能看到含义。</translation>
    </message>
    <message>
        <source>A side with red names is vulnerable: it scores more for a game, and pays more for failing.</source>
        <translation>名字是红色的一方有局：成局得分更多，没打成时罚分也更重。</translation>
    </message>
    <message>
        <source>The difference between the two tables&apos; scores becomes IMPs: 1 for 20 points, 5 for 170, 11 for 500, and at most 24.</source>
        <translation>两桌的分差折算成 IMP：差 20 分得 1，差 170 分得 5，差 500 分得 11，最多 24。</translation>
    </message>
</context>
<context>
    <name>BridgeEntry</name>
    <message>
        <source>Bridge</source>
        <translation>桥牌</translation>
    </message>
    <message>
        <source>Bridge boards (*.pbn *.lin)</source>
        <translation>桥牌牌局 (*.pbn *.lin)</translation>
    </message>
    <message>
        <source>Boards dealt</source>
        <translation>已发副数</translation>
    </message>
    <message numerus="yes">
        <source>%n set(s) dealt</source>
        <translation>
            <numerusform>已发 %n 组</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n board(s) dealt to conditions</source>
        <translation>
            <numerusform>按条件发了 %n 副</numerusform>
        </translation>
    </message>
    <message>
        <source>Matches</source>
        <translation>队式赛</translation>
    </message>
    <message>
        <source>Choose a way to play, or drop a PBN or LIN file here. Space deals.</source>
        <translation>选一种玩法，或把 PBN、LIN 文件拖到这里。按空格键发牌。</translation>
    </message>
</context>
<context>
    <name>BridgePanel</name>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>&amp;Previous board</source>
        <translation>上一副(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Next board</source>
        <translation>下一副(&amp;N)</translation>
    </message>
    <message>
        <source>Double-dummy &amp;analysis</source>
        <translation>双明手分析(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Hide hands</source>
        <translation>隐藏手牌(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Letters in place of symbols</source>
        <translation>用字母代替符号(&amp;L)</translation>
    </message>
    <message>
        <source>Chart of th&amp;e set…</source>
        <translation>本组牌统计图(&amp;E)…</translation>
    </message>
    <message>
        <source>&amp;Save as…</source>
        <translation>另存为(&amp;S)…</translation>
    </message>
    <message>
        <source>US &amp;Letter paper, not A4</source>
        <translation>用 Letter 纸代替 A4(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Copy board as text</source>
        <translation>将这副牌复制为文本(&amp;C)</translation>
    </message>
    <message>
        <source>Copy board as P&amp;BN</source>
        <translation>将这副牌复制为 PBN(&amp;B)</translation>
    </message>
    <message>
        <source>New set…</source>
        <translation>新的一组…</translation>
    </message>
    <message>
        <source>&amp;Deal a new set like the last</source>
        <translation>按上次的条件另发一组(&amp;D)</translation>
    </message>
    <message>
        <source>New &amp;set…</source>
        <translation>新的一组(&amp;S)…</translation>
    </message>
    <message>
        <source>Deal &amp;more boards…</source>
        <translation>再发几副(&amp;M)…</translation>
    </message>
    <message>
        <source>Add boards from the clip&amp;board</source>
        <translation>从剪贴板添加(&amp;B)</translation>
    </message>
    <message>
        <source>Add boards from a &amp;file…</source>
        <translation>从文件添加(&amp;F)…</translation>
    </message>
    <message>
        <source>&amp;Note, dealer, event and date…</source>
        <translation>备注、发牌人、比赛名称和日期(&amp;N)…</translation>
    </message>
    <message>
        <source>&amp;Swap two cards</source>
        <translation>交换两张牌(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Turn this board clockwise</source>
        <translation>顺时针转动这副牌(&amp;T)</translation>
    </message>
    <message>
        <source>Rede&amp;al this board</source>
        <translation>重发这副牌(&amp;A)</translation>
    </message>
    <message>
        <source>M&amp;ove it up</source>
        <translation>上移(&amp;O)</translation>
    </message>
    <message>
        <source>Move it do&amp;wn</source>
        <translation>下移(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Delete this board</source>
        <translation>删除这副牌(&amp;D)</translation>
    </message>
    <message>
        <source>Renu&amp;mber from 1</source>
        <translation>从 1 起重新编号(&amp;M)</translation>
    </message>
    <message>
        <source>Sa&amp;ve</source>
        <translation>保存(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Print…</source>
        <translation>打印(&amp;P)…</translation>
    </message>
    <message>
        <source>Save as P&amp;DF…</source>
        <translation>保存为 PDF(&amp;D)…</translation>
    </message>
    <message>
        <source>&amp;Paste as a new set</source>
        <translation>粘贴为新的一组(&amp;P)</translation>
    </message>
    <message>
        <source>Play as…</source>
        <translation>选择玩法…</translation>
    </message>
    <message>
        <source>Pla&amp;y this board</source>
        <translation>打这副牌(&amp;Y)</translation>
    </message>
    <message>
        <source>Review the play</source>
        <translation>打牌复盘</translation>
    </message>
    <message>
        <source>&amp;Review the play</source>
        <translation>打牌复盘(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Other ways to play…</source>
        <translation>其他玩法(&amp;O)…</translation>
    </message>
    <message>
        <source>Auction, contract and &amp;lead…</source>
        <translation>叫牌、定约和首攻(&amp;L)…</translation>
    </message>
    <message>
        <source>F&amp;ill in all the auctions</source>
        <translation>补全所有叫牌(&amp;I)</translation>
    </message>
    <message>
        <source>Save for a dealing &amp;machine…</source>
        <translation>存为发牌机文件(&amp;M)…</translation>
    </message>
    <message>
        <source>Rotate the boards, so that &amp;every seat gets to be declarer</source>
        <translation>旋转各副牌，让每家都当上定约人(&amp;E)</translation>
    </message>
</context>
<context>
    <name>BridgePhone</name>
    <message>
        <source>The side with more points chooses trumps, and how many tricks it aims for.</source>
        <translation>点数多的一方选将牌，并决定要赢多少墩。</translation>
    </message>
    <message>
        <source>Bid to name trumps and how many tricks past six your side will take. Three passes end the bidding.</source>
        <translation>叫牌就是说出将牌，以及己方要在六墩之外再赢几墩。连续三家不叫，叫牌结束。</translation>
    </message>
    <message>
        <source>A trick is one card from each player. Follow suit if you can. The highest trump wins it, or else the highest card of the suit led.</source>
        <translation>每人出一张就是一墩。有领出的花色就必须跟。最大的将牌赢，没有将牌则领出花色中最大的赢。</translation>
    </message>
    <message>
        <source>Your partner sits opposite. Declarer also plays the partner&apos;s open hand, called dummy.</source>
        <translation>同伴坐在对面。定约人还要替同伴摊开的牌（明手）出牌。</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <comment>a part of a score</comment>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Your hand</source>
        <translation>你的牌</translation>
    </message>
    <message>
        <source>The auction</source>
        <translation>叫牌过程</translation>
    </message>
    <message>
        <source>Last trick</source>
        <translation>上一墩</translation>
    </message>
    <message>
        <source>This trick</source>
        <translation>这一墩</translation>
    </message>
    <message>
        <source>Bid %1</source>
        <translation>叫 %1</translation>
    </message>
    <message>
        <source>Play %1</source>
        <translation>出 %1</translation>
    </message>
    <message>
        <source>Pick a card</source>
        <translation>请选一张牌</translation>
    </message>
    <message numerus="yes">
        <source>%n trick(s)</source>
        <translation>
            <numerusform>%n 墩</numerusform>
        </translation>
    </message>
    <message>
        <source>Pick a contract</source>
        <translation>请选择定约</translation>
    </message>
</context>
<context>
    <name>BridgeStage</name>
    <message>
        <source>Edit</source>
        <comment>button</comment>
        <translation>编辑</translation>
    </message>
    <message>
        <source>Boards</source>
        <translation>牌局</translation>
    </message>
    <message>
        <source>+ Add boards</source>
        <translation>+ 添加牌局</translation>
    </message>
    <message>
        <source>Bridge table</source>
        <translation>桥牌桌</translation>
    </message>
    <message>
        <source>Ways to play</source>
        <translation>玩法</translation>
    </message>
</context>
<context>
    <name>BriefWords</name>
    <message>
        <source>exactly %1</source>
        <translation>正好 %1</translation>
    </message>
    <message>
        <source>at least %1</source>
        <translation>至少 %1</translation>
    </message>
    <message>
        <source>at most %1</source>
        <translation>至多 %1</translation>
    </message>
    <message>
        <source>%1–%2</source>
        <translation>%1–%2</translation>
    </message>
    <message>
        <source>%1 points</source>
        <translation>%1 点</translation>
    </message>
    <message>
        <source>a balanced hand</source>
        <translation>均型牌</translation>
    </message>
    <message>
        <source>%1 cards in %2</source>
        <translation>%2 %1 张</translation>
    </message>
    <message>
        <source>%1 cards in a major</source>
        <translation>一门高花%1 张</translation>
    </message>
    <message>
        <source>%1 cards in a minor</source>
        <translation>一门低花%1 张</translation>
    </message>
    <message>
        <source>any cards</source>
        <translation>任意牌</translation>
    </message>
    <message>
        <source>%1, or else %2</source>
        <translation>%1，或者%2</translation>
    </message>
    <message>
        <source>%1 have %2 between them.</source>
        <translation>%1联手：%2。</translation>
    </message>
    <message>
        <source>%1 has %2.</source>
        <translation>%1：%2。</translation>
    </message>
    <message>
        <source>%1 is the dealer.</source>
        <translation>%1发牌。</translation>
    </message>
    <message>
        <source>a good suit in %1</source>
        <translation>%1 好套</translation>
    </message>
    <message>
        <source>The computers begin %1.</source>
        <translation>电脑的叫牌这样开始：%1。</translation>
    </message>
</context>
<context>
    <name>CalendarDialog</name>
    <message>
        <source>Puzzle of the day</source>
        <translation>每日谜题</translation>
    </message>
    <message>
        <source>Days</source>
        <translation>日期</translation>
    </message>
    <message>
        <source>&amp;Copy result</source>
        <translation>复制成绩(&amp;C)</translation>
    </message>
    <message>
        <source>Previous month</source>
        <translation>上个月</translation>
    </message>
    <message>
        <source>Next month</source>
        <translation>下个月</translation>
    </message>
</context>
<context>
    <name>CardCheck</name>
    <message>
        <source>Check a card</source>
        <translation>验卡</translation>
    </message>
    <message>
        <source>No.</source>
        <translation>卡号</translation>
    </message>
    <message>
        <source>Card number</source>
        <translation>卡片编号</translation>
    </message>
    <message>
        <source>Bingo so far</source>
        <translation>已喊出宾果</translation>
    </message>
</context>
<context>
    <name>CardForm</name>
    <message>
        <source>Card si&amp;ze</source>
        <translation>卡片大小(&amp;Z)</translation>
    </message>
    <message>
        <source>&amp;Lines to win</source>
        <translation>获胜连线数(&amp;L)</translation>
    </message>
    <message>
        <source>Fill &amp;with</source>
        <translation>填入(&amp;W)</translation>
    </message>
    <message>
        <source>Numbers from 1 to</source>
        <translation>数字：从 1 到</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>词语</translation>
    </message>
    <message>
        <source>Highest number</source>
        <translation>最大的数字</translation>
    </message>
</context>
<context>
    <name>CardOnPhone</name>
    <message>
        <source>Called so far: %1</source>
        <translation>已叫 %1 个</translation>
    </message>
</context>
<context>
    <name>CardSheets</name>
    <message>
        <source>Write a different number from 1 to %1 in each cell.</source>
        <translation>在每个格子里写一个 1 到 %1 之间的数字，不要重复。</translation>
    </message>
    <message>
        <source>No. %1</source>
        <translation>%1 号</translation>
    </message>
    <message numerus="yes">
        <source>%n line(s) to win</source>
        <translation>
            <numerusform>%n 条连线获胜</numerusform>
        </translation>
    </message>
    <message>
        <source>Name: ______________</source>
        <translation>姓名：______________</translation>
    </message>
    <message>
        <source>Call sheet: %1</source>
        <translation>主持人用表：%1</translation>
    </message>
    <message>
        <source>Word list: %1</source>
        <translation>词表：%1</translation>
    </message>
</context>
<context>
    <name>CellEditing</name>
    <message>
        <source>Copied. Select a cell, and paste it there.</source>
        <translation>已复制。选一个格子，再粘贴。</translation>
    </message>
    <message>
        <source>This map has no room for that.</source>
        <translation>这张地图放不下。</translation>
    </message>
</context>
<context>
    <name>Cells</name>
    <message>
        <source>Empty</source>
        <translation>空地</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>墙壁</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>绿棋子</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>红棋子</translation>
    </message>
    <message>
        <source>Hole</source>
        <translation>洞</translation>
    </message>
    <message>
        <source>Row %1, column %2: %3</source>
        <translation>第 %1 行第 %2 列：%3</translation>
    </message>
</context>
<context>
    <name>Characters</name>
    <message>
        <source>Cat</source>
        <translation>小猫</translation>
    </message>
    <message>
        <source>Bear</source>
        <translation>小熊</translation>
    </message>
    <message>
        <source>Owl</source>
        <translation>猫头鹰</translation>
    </message>
    <message>
        <source>Rabbit</source>
        <translation>兔子</translation>
    </message>
    <message>
        <source>Robot</source>
        <translation>机器人</translation>
    </message>
    <message>
        <source>Frog</source>
        <translation>青蛙</translation>
    </message>
    <message>
        <source>Fox</source>
        <translation>狐狸</translation>
    </message>
    <message>
        <source>Pig</source>
        <translation>小猪</translation>
    </message>
    <message>
        <source>Chick</source>
        <translation>小鸡</translation>
    </message>
    <message>
        <source>Elephant</source>
        <translation>大象</translation>
    </message>
    <message>
        <source>Penguin</source>
        <translation>企鹅</translation>
    </message>
    <message>
        <source>Sheep</source>
        <translation>绵羊</translation>
    </message>
</context>
<context>
    <name>CheckWords</name>
    <message numerus="yes">
        <source>%1 (%n pupil(s))</source>
        <translation>
            <numerusform>%1（%n 人）</numerusform>
        </translation>
    </message>
    <message>
        <source>none</source>
        <translation>无</translation>
    </message>
    <message>
        <source>There is no card %1.</source>
        <translation>没有 %1 号卡。</translation>
    </message>
    <message numerus="yes">
        <source>Card %1: Bingo! It won after %n call(s).</source>
        <translation>
            <numerusform>%1 号卡：宾果！叫到第 %n 个时完成。</numerusform>
        </translation>
    </message>
    <message>
        <source>Card %1: show the answer to this clue first.</source>
        <translation>%1 号卡：请先公布这道题的答案。</translation>
    </message>
    <message numerus="yes">
        <source>Card %1: not yet. It has %n line(s) of %2.</source>
        <translation>
            <numerusform>%1 号卡：还不行。需要 %2 条连线，现在有 %n 条。</numerusform>
        </translation>
    </message>
    <message>
        <source>Not started</source>
        <translation>还没开始</translation>
    </message>
    <message>
        <source>Call %1 of %2</source>
        <comment>for a class</comment>
        <translation>第 %1 个，共 %2 个</translation>
    </message>
    <message numerus="yes">
        <source>%n line(s) to win</source>
        <translation>
            <numerusform>%n 条连线获胜</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n call(s) from Bingo</source>
        <translation>
            <numerusform>还差 %n 个</numerusform>
        </translation>
    </message>
    <message>
        <source>Bingo!</source>
        <translation>宾果！</translation>
    </message>
    <message>
        <source>Has Bingo, but has not said so</source>
        <translation>已经宾果，但还没喊</translation>
    </message>
    <message>
        <source>Most often missed: %1</source>
        <translation>最常漏掉的：%1</translation>
    </message>
    <message>
        <source>Most often marked wrongly: %1</source>
        <translation>最常标错的：%1</translation>
    </message>
</context>
<context>
    <name>ClassDialog</name>
    <message>
        <source>Bingo for a class</source>
        <translation>全班宾果</translation>
    </message>
    <message>
        <source>Give it a title</source>
        <translation>起个标题</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>标题</translation>
    </message>
    <message>
        <source>&amp;Number of cards</source>
        <translation>卡片数量(&amp;N)</translation>
    </message>
    <message>
        <source>F&amp;ree centre</source>
        <translation>中心免费格(&amp;R)</translation>
    </message>
</context>
<context>
    <name>ClassPage</name>
    <message>
        <source>The call</source>
        <translation>当前叫号</translation>
    </message>
    <message>
        <source>Print the cards…</source>
        <translation>打印卡片…</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>New round</source>
        <translation>新一轮</translation>
    </message>
    <message>
        <source>Change the set…</source>
        <translation>修改套卡…</translation>
    </message>
    <message>
        <source>Back to the table</source>
        <translation>回到对局</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>保存(&amp;S)</translation>
    </message>
    <message>
        <source>Save &amp;as…</source>
        <translation>另存为(&amp;A)…</translation>
    </message>
    <message>
        <source>&amp;Print, or save as PDF…</source>
        <translation>打印或保存为 PDF(&amp;P)…</translation>
    </message>
    <message>
        <source>Start the show</source>
        <translation>全屏放映</translation>
    </message>
    <message>
        <source>The class…</source>
        <translation>学生名单…</translation>
    </message>
</context>
<context>
    <name>CoachWords</name>
    <message>
        <source>row %1</source>
        <translation>第 %1 行</translation>
    </message>
    <message>
        <source>column %1</source>
        <translation>第 %1 列</translation>
    </message>
    <message>
        <source>a diagonal</source>
        <translation>一条对角线</translation>
    </message>
    <message numerus="yes">
        <source>%n line(s)</source>
        <comment>that a call makes</comment>
        <translation>
            <numerusform>%n 条线</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 finishes %2 for %3.</source>
        <translation>叫“%1”会让%3连成：%2。</translation>
    </message>
    <message>
        <source>%1 wins the game at once.</source>
        <translation>叫“%1”马上就赢。</translation>
    </message>
    <message>
        <source>%1 forces %2 to call %3. Any other call loses.</source>
        <translation>叫“%1”之后，%2只能叫“%3”，叫别的都会输。</translation>
    </message>
    <message>
        <source>It finishes no line for %1, and brings none within one call.</source>
        <translation>它不会让%1完成连线，也不会让哪条线只差一格。</translation>
    </message>
    <message>
        <source>%1 wins the game for %2.</source>
        <translation>叫“%1”会直接让%2获胜。</translation>
    </message>
    <message>
        <source>%1 lets %2 win by calling %3.</source>
        <translation>叫“%1”之后，%2再叫“%3”就赢了。</translation>
    </message>
    <message>
        <source>Best call: %1.</source>
        <translation>建议叫“%1”。</translation>
    </message>
    <message>
        <source>The other side wins unless they make a mistake.</source>
        <translation>只要对方不出错，对方就会赢。</translation>
    </message>
    <message>
        <source>With best play, you cannot lose.</source>
        <translation>只要之后每步都叫对，就不会输。</translation>
    </message>
    <message>
        <source>You will win if you make no mistakes.</source>
        <translation>只要不出错，你就会赢。</translation>
    </message>
    <message numerus="yes">
        <source>You need about %n more call(s).</source>
        <translation>
            <numerusform>大约再叫 %n 个就能完成。</numerusform>
        </translation>
    </message>
    <message>
        <source>A win slipped away</source>
        <translation>这里本来能赢</translation>
    </message>
    <message>
        <source>A draw slipped away</source>
        <translation>这里本来能平</translation>
    </message>
    <message>
        <source>Already lost</source>
        <translation>已经是输局</translation>
    </message>
    <message>
        <source>Still level</source>
        <translation>仍然势均力敌</translation>
    </message>
    <message>
        <source>Still winning</source>
        <translation>仍然是胜局</translation>
    </message>
    <message>
        <source>No short reason sets these two calls apart. Step through both rows under the cards to see how each goes on.</source>
        <translation>这两种叫法的差别一句话说不清。请逐个点开卡片下面的两排，看看各自怎么发展。</translation>
    </message>
    <message>
        <source>Against best play, no call could have saved the game for %2 here, not %1 either.</source>
        <translation>只要对方不出错，%2在这里叫什么都救不回来，叫“%1”也一样。</translation>
    </message>
    <message>
        <source>After %1, best play still gives %2 a draw.</source>
        <translation>叫“%1”之后，只要都叫对，%2仍能打平。</translation>
    </message>
    <message>
        <source>After %1, best play still gives %2 a win.</source>
        <translation>叫“%1”之后，只要都叫对，%2仍能获胜。</translation>
    </message>
    <message>
        <source>Better: %1</source>
        <translation>更好：%1</translation>
    </message>
    <message>
        <source>You called %1</source>
        <translation>你叫了 %1</translation>
    </message>
    <message>
        <source>%1 called %2</source>
        <translation>%1叫了 %2</translation>
    </message>
    <message>
        <source>A draw, with best play</source>
        <translation>都叫对则平局</translation>
    </message>
    <message>
        <source>A win for %1, with best play</source>
        <translation>都叫对则%1获胜</translation>
    </message>
    <message>
        <source>%1 finishes none.</source>
        <translation>叫“%1”一条线也连不成。</translation>
    </message>
    <message>
        <source>%1 finishes only %2.</source>
        <translation>叫“%1”只能连成 %2 条线。</translation>
    </message>
    <message numerus="yes">
        <source>%1 leaves %2 just %n call(s) short for %3.</source>
        <translation>
            <numerusform>叫“%1”之后，%3的卡上只差 %n 格的是：%2。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 does that for none.</source>
        <translation>叫“%1”不会有这样的线。</translation>
    </message>
    <message>
        <source>%1 does that for only %2.</source>
        <translation>叫“%1”只有 %2 条这样的线。</translation>
    </message>
</context>
<context>
    <name>Conditions</name>
    <message>
        <source>No hand meets all the conditions for %1.</source>
        <translation>没有哪手牌能满足%1家的全部条件。</translation>
    </message>
    <message>
        <source>The hands need at least %1 HCP between them, and the pack has 40.</source>
        <translation>四家合计至少需要 %1 点，而整副牌只有 40 点。</translation>
    </message>
    <message>
        <source>The hands may have at most %1 HCP between them, and the pack has 40.</source>
        <translation>四家合计至多 %1 点，而整副牌有 40 点。</translation>
    </message>
    <message>
        <source>%1: the hands need at least %2 between them, and there are 13.</source>
        <translation>%1：四家合计至少需要 %2 张，而一共只有 13 张。</translation>
    </message>
    <message>
        <source>%1: the hands may have at most %2 between them, and there are 13.</source>
        <translation>%1：四家合计至多 %2 张，而一共有 13 张。</translation>
    </message>
    <message>
        <source>No deal meets all these conditions together.</source>
        <translation>没有哪副牌能同时满足这些条件。</translation>
    </message>
    <message>
        <source>North</source>
        <translation>北</translation>
    </message>
    <message>
        <source>East</source>
        <translation>东</translation>
    </message>
    <message>
        <source>South</source>
        <translation>南</translation>
    </message>
    <message>
        <source>West</source>
        <translation>西</translation>
    </message>
    <message>
        <source>Spades</source>
        <translation>黑桃</translation>
    </message>
    <message>
        <source>Hearts</source>
        <translation>红心</translation>
    </message>
    <message>
        <source>Diamonds</source>
        <translation>方块</translation>
    </message>
    <message>
        <source>Clubs</source>
        <translation>梅花</translation>
    </message>
    <message>
        <source>The card %1 is required in two different hands.</source>
        <translation>有两手牌都要求持有 %1。</translation>
    </message>
    <message>
        <source>No two hands meet all the conditions for %1.</source>
        <translation>没有哪两手牌能满足%1的全部条件。</translation>
    </message>
    <message>
        <source>North–South</source>
        <translation>南北</translation>
    </message>
    <message>
        <source>East–West</source>
        <translation>东西</translation>
    </message>
    <message>
        <source>The computers never make call %1 of this auction, which is %2.</source>
        <translation>电脑不会叫出这段叫牌的第 %1 个叫品（%2）。</translation>
    </message>
    <message>
        <source>Call %1 of this auction, which is %2, does not go with the other conditions.</source>
        <translation>这段叫牌的第 %1 个叫品（%2）与其他条件矛盾。</translation>
    </message>
</context>
<context>
    <name>DealDialog</name>
    <message>
        <source>&amp;Boards</source>
        <translation>副数(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Event</source>
        <translation>比赛名称(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Seed</source>
        <translation>随机种子(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Recipe</source>
        <translation>课题(&amp;R)</translation>
    </message>
    <message>
        <source>Your own conditions</source>
        <translation>自定条件</translation>
    </message>
    <message>
        <source>&amp;Keep as a recipe…</source>
        <translation>存为课题(&amp;K)…</translation>
    </message>
    <message>
        <source>&amp;Forget this recipe</source>
        <translation>删除此课题(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Dealer</source>
        <translation>发牌人(&amp;D)</translation>
    </message>
    <message>
        <source>Each in turn</source>
        <translation>轮流</translation>
    </message>
    <message>
        <source>None</source>
        <comment>no seed</comment>
        <translation>无</translation>
    </message>
    <message>
        <source>Write 4, 15-17 or 8+, and leave the rest empty. A major is ♠ or ♥, and a minor ♦ or ♣. A good suit has two of the top three cards, or three of the top five. In “Must hold”, x is any card from 2 to 9: AKxx.Q.. is four spades and the ♥Q.</source>
        <translation>填写 4、15-17 或 8+，其余留空。高花指 ♠ 或 ♥，低花指 ♦ 或 ♣。好套指有三大牌中的两张，或五大牌中的三张。“必须持有”中 x 表示 2 到 9 的任一张：AKxx.Q.. 就是四张 ♠ 和 ♥Q。</translation>
    </message>
    <message>
        <source>Deal to an &amp;auction…</source>
        <translation>按叫牌过程发牌(&amp;A)…</translation>
    </message>
    <message>
        <source>&amp;Quiet opponents</source>
        <translation>对方不争叫(&amp;Q)</translation>
    </message>
</context>
<context>
    <name>DetailsDialog</name>
    <message>
        <source>&amp;Note for this board</source>
        <translation>这副牌的备注(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Dealer</source>
        <translation>发牌人(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Vulnerability</source>
        <translation>局况(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Event</source>
        <translation>比赛名称(&amp;E)</translation>
    </message>
    <message>
        <source>Da&amp;te</source>
        <translation>日期(&amp;T)</translation>
    </message>
    <message>
        <source>Give &amp;all boards this event and date</source>
        <translation>所有牌局都用这个比赛名称和日期(&amp;A)</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>应用</translation>
    </message>
    <message>
        <source>Write the date as year, month and day, such as 2026.12.25.</source>
        <translation>请按年、月、日填写日期，如 2026.12.25。</translation>
    </message>
</context>
<context>
    <name>DiagramWords</name>
    <message>
        <source>Board %1</source>
        <translation>第 %1 副</translation>
    </message>
    <message>
        <source>Dealer %1</source>
        <translation>发牌人：%1</translation>
    </message>
    <message>
        <source>None vulnerable</source>
        <translation>双方无局</translation>
    </message>
    <message>
        <source>NS vulnerable</source>
        <translation>南北有局</translation>
    </message>
    <message>
        <source>EW vulnerable</source>
        <translation>东西有局</translation>
    </message>
    <message>
        <source>Both vulnerable</source>
        <translation>双方有局</translation>
    </message>
</context>
<context>
    <name>Dialogs</name>
    <message>
        <source>Madang</source>
        <translation>Madang</translation>
    </message>
</context>
<context>
    <name>DiceEntry</name>
    <message>
        <source>Bluff Dice</source>
        <translation>诈唬骰子</translation>
    </message>
    <message>
        <source>Claim your roll, or bluff. Choose with the arrows or digits, then press Enter.</source>
        <translation>可以如实报点，也可以诈唬。用方向键或数字选择，再按回车键。</translation>
    </message>
</context>
<context>
    <name>DicePanel</name>
    <message>
        <source>Points, in the order of play</source>
        <translation>分数（按先后顺序）</translation>
    </message>
    <message>
        <source>New game…</source>
        <translation>新游戏…</translation>
    </message>
    <message>
        <source>&amp;Hint</source>
        <translation>提示(&amp;H)</translation>
    </message>
</context>
<context>
    <name>DicePhone</name>
    <message>
        <source>Your claim</source>
        <translation>该你报点</translation>
    </message>
    <message>
        <source>Hold to look</source>
        <translation>按住查看</translation>
    </message>
    <message>
        <source>Claim %1</source>
        <translation>报 %1</translation>
    </message>
    <message>
        <source>Pick a claim</source>
        <translation>请选择点数</translation>
    </message>
    <message>
        <source>Chance to reach %1: %2 in 36</source>
        <translation>掷出不小于 %1 的概率：%2/36</translation>
    </message>
    <message>
        <source>Believe, and roll</source>
        <translation>相信，掷骰子</translation>
    </message>
    <message>
        <source>The game ends after round %1, or when someone has fewer than 2 points.</source>
        <translation>第 %1 轮结束，或有人少于 2 分时，游戏结束。</translation>
    </message>
    <message>
        <source>The game ends when someone has fewer than 2 points.</source>
        <translation>有人少于 2 分时，游戏结束。</translation>
    </message>
    <message>
        <source>Bluff Dice · round %1 of %2</source>
        <translation>诈唬骰子 · 第 %1/%2 轮</translation>
    </message>
    <message>
        <source>Bluff Dice · round %1</source>
        <translation>诈唬骰子 · 第 %1 轮</translation>
    </message>
    <message>
        <source>Roll two dice in secret, and claim any value, true or not. The higher die is the tens: 3 and 4 make 43.</source>
        <translation>悄悄掷两颗骰子，然后报一个点数，真假都行。大的点数作十位，比如 3 和 4 就是 43。</translation>
    </message>
    <message>
        <source>From low to high: 31 to 65, the doubles, 21, then 42. The stake is 1 point, but 2 for 21 and 3 for 42.</source>
        <translation>从小到大依次是：31 到 65、对子（11 到 66）、21、42。分值是 1 分，但 21 是 2 分，42 是 3 分。</translation>
    </message>
    <message>
        <source>The next player may doubt it. If the claim was above the roll, whoever made it pays. If not, whoever doubted it pays.</source>
        <translation>下一个人可以不信，开盅查看。报的比实际大，报点的人输分；否则不信的人输分。</translation>
    </message>
    <message>
        <source>Or they believe it, and roll. If that is lower than the claim, they pay. If it is higher, whoever made the claim pays.</source>
        <translation>也可以相信并掷骰子。掷得比报的小，自己输分；掷得更大，报点的人输分。</translation>
    </message>
    <message>
        <source>Or they believe it, and roll. If that is lower than the claim, they pay. If not, nobody pays.</source>
        <translation>也可以相信并掷骰子。掷得比报的小，自己输分；否则谁也不输分。</translation>
    </message>
    <message>
        <source>The most points win.</source>
        <translation>分数最多的人获胜。</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>下一步</translation>
    </message>
    <message>
        <source>Roll your dice</source>
        <translation>掷我的骰子</translation>
    </message>
    <message numerus="yes">
        <source>%n pt(s)</source>
        <translation>
            <numerusform>%n 分</numerusform>
        </translation>
    </message>
    <message>
        <source>Claim any value, true or not. They run from low to high.</source>
        <translation>报一个点数，真假都行。越往后越大。</translation>
    </message>
    <message>
        <source>Do you believe it?</source>
        <translation>你信不信？</translation>
    </message>
    <message>
        <source>Doubt it</source>
        <translation>不信，开！</translation>
    </message>
    <message>
        <source>You said</source>
        <translation>你报的是</translation>
    </message>
    <message>
        <source>%1 said</source>
        <translation>%1报的是</translation>
    </message>
    <message>
        <source>You had</source>
        <translation>你掷出的是</translation>
    </message>
    <message>
        <source>%1 had</source>
        <translation>%1掷出的是</translation>
    </message>
    <message>
        <source>You rolled</source>
        <translation>你掷出</translation>
    </message>
    <message>
        <source>%1 rolled</source>
        <translation>%1掷出</translation>
    </message>
    <message>
        <source>Nobody pays</source>
        <translation>谁也不输分</translation>
    </message>
    <message numerus="yes">
        <source>You win %n point(s)!</source>
        <translation>
            <numerusform>你赢了 %n 分！</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You lose %n point(s)</source>
        <translation>
            <numerusform>你输了 %n 分</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 ranks above %2.</source>
        <translation>%1 比 %2 大。</translation>
    </message>
</context>
<context>
    <name>DiceWords</name>
    <message>
        <source>%1 · doubles</source>
        <translation>%1 · 对子</translation>
    </message>
    <message>
        <source>You claim</source>
        <translation>你报点</translation>
    </message>
    <message>
        <source>%1 claims</source>
        <translation>%1报点</translation>
    </message>
    <message>
        <source>You claim %1.</source>
        <translation>你报 %1。</translation>
    </message>
    <message>
        <source>%1 claims %2.</source>
        <translation>%1报 %2。</translation>
    </message>
    <message>
        <source>You doubt it.</source>
        <translation>你不信，开盅。</translation>
    </message>
    <message>
        <source>%1 doubts it.</source>
        <translation>%1不信，开盅。</translation>
    </message>
    <message>
        <source>You believe it, and roll.</source>
        <translation>你选择相信，掷骰子。</translation>
    </message>
    <message>
        <source>%1 believes it, and rolls.</source>
        <translation>%1选择相信，掷骰子。</translation>
    </message>
    <message>
        <source>The roll of %1 matches the claim of %2, so nobody pays.</source>
        <translation>掷出 %1，与报点 %2 相同，双方分数不变。</translation>
    </message>
    <message>
        <source>The roll of %1 beats the claim of %2, so nobody pays.</source>
        <translation>掷出 %1，大于报点 %2，双方分数不变。</translation>
    </message>
    <message numerus="yes">
        <source>You pay %n point(s) to %1: the roll was %2, so %3 was a bluff.</source>
        <translation>
            <numerusform>报 %3，实际是 %2，诈唬被识破，你输 %n 分给%1。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 pays %n point(s) to %2: the roll was %3, so %4 was a bluff.</source>
        <translation>
            <numerusform>报 %4，实际是 %3，诈唬被识破，%1输 %n 分给%2。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You pay %n point(s) to %1: the roll was %2, so %3 was no bluff.</source>
        <translation>
            <numerusform>报 %3，实际是 %2，没有诈唬，你输 %n 分给%1。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 pays %n point(s) to %2: the roll was %3, so %4 was no bluff.</source>
        <translation>
            <numerusform>报 %4，实际是 %3，没有诈唬，%1输 %n 分给%2。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You rolled %2 and needed %3, so you give %1 %n point(s).</source>
        <translation>
            <numerusform>掷出 %2，小于报点 %3，你输 %n 分给%1。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 rolled %3 and needed %4, and so gives %2 %n point(s).</source>
        <translation>
            <numerusform>掷出 %3，小于报点 %4，%1输 %n 分给%2。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You said %3, and %1 rolled %2, which is higher. You give %1 %n point(s).</source>
        <translation>
            <numerusform>掷出 %2，大于报点 %3，你输 %n 分给%1。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 said %4, and %2 rolled %3, which is higher. %1 gives %2 %n point(s).</source>
        <translation>
            <numerusform>掷出 %3，大于报点 %4，%1输 %n 分给%2。</numerusform>
        </translation>
    </message>
    <message>
        <source>You could win %1, or lose %2</source>
        <translation>可能赢 %1 分，或输 %2 分</translation>
    </message>
    <message>
        <source>No bluff was caught.</source>
        <translation>没有诈唬被识破。</translation>
    </message>
    <message>
        <source>Boldest bluff: %1, who said %2 and had %3.</source>
        <translation>最大胆的诈唬：%1，报 %2，实际是 %3。</translation>
    </message>
    <message>
        <source>Best catch: %1, who knew that %2 was a bluff.</source>
        <translation>最佳开盅：%1，识破了 %2。</translation>
    </message>
    <message>
        <source>Nothing to win or lose</source>
        <translation>不赢也不输</translation>
    </message>
    <message>
        <source>Nothing to win, and you could lose %1</source>
        <translation>不得分，可能输 %1 分</translation>
    </message>
    <message>
        <source>Nothing to lose, and you could win %1</source>
        <translation>不会输分，可能赢 %1 分</translation>
    </message>
    <message>
        <source>BLUFF!</source>
        <translation>诈唬！</translation>
    </message>
    <message>
        <source>NO BLUFF!</source>
        <translation>没骗人！</translation>
    </message>
    <message>
        <source>TOO LOW!</source>
        <translation>小了！</translation>
    </message>
    <message>
        <source>THE SAME!</source>
        <translation>一样！</translation>
    </message>
    <message>
        <source>HIGHER!</source>
        <translation>更大！</translation>
    </message>
</context>
<context>
    <name>DifficultyBox</name>
    <message>
        <source>Moves</source>
        <translation>步数</translation>
    </message>
    <message>
        <source>Fewest moves</source>
        <translation>最少步数</translation>
    </message>
    <message>
        <source>to</source>
        <comment>a range of moves</comment>
        <translation>到</translation>
    </message>
    <message>
        <source>Most moves</source>
        <translation>最多步数</translation>
    </message>
    <message>
        <source>Change only walls</source>
        <translation>只改动墙壁</translation>
    </message>
    <message>
        <source>Maps to choose from</source>
        <translation>可选的地图</translation>
    </message>
    <message>
        <source>Let the pieces change too</source>
        <translation>也允许改动棋子</translation>
    </message>
    <message>
        <source>As many moves as possible</source>
        <translation>步数尽量多</translation>
    </message>
</context>
<context>
    <name>DlmWriter</name>
    <message>
        <source>A dealing machine needs boards without a gap, and board %1 is missing.</source>
        <translation>发牌机要求副号连续，但缺少第 %1 副。</translation>
    </message>
    <message>
        <source>A dealing machine needs each number once, and board %1 is there twice.</source>
        <translation>发牌机要求副号不重复，但第 %1 副出现了两次。</translation>
    </message>
    <message>
        <source>A dealing machine&apos;s file holds boards 1 to 99, and not board %1.</source>
        <translation>发牌机文件只能存第 1 至 99 副，不能存第 %1 副。</translation>
    </message>
    <message>
        <source>A DLM file holds only plain English letters, so the others were left out of the event&apos;s name.</source>
        <translation>DLM 文件只能存英文字符，比赛名称中的其他文字已略去。</translation>
    </message>
</context>
<context>
    <name>EditorEntry</name>
    <message>
        <source>Map Editor</source>
        <translation>地图编辑器</translation>
    </message>
    <message>
        <source>Choose a tool with 1 to 6, and paint with the mouse or the arrows and Space.</source>
        <translation>按 1 到 6 选择工具，用鼠标或方向键加空格键来画。</translation>
    </message>
</context>
<context>
    <name>EditorPanel</name>
    <message>
        <source>Play it</source>
        <translation>试玩</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>保存(&amp;S)</translation>
    </message>
    <message>
        <source>Save &amp;as…</source>
        <translation>另存为(&amp;A)…</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>粘贴(&amp;P)</translation>
    </message>
    <message>
        <source>Enter as num&amp;bers…</source>
        <translation>用数字输入(&amp;B)…</translation>
    </message>
    <message>
        <source>&amp;Play it</source>
        <translation>试玩(&amp;P)</translation>
    </message>
    <message>
        <source>Show solution</source>
        <translation>演示解法</translation>
    </message>
    <message>
        <source>Show &amp;solution</source>
        <translation>演示解法(&amp;S)</translation>
    </message>
    <message>
        <source>Copy s&amp;hare code</source>
        <translation>复制分享码(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Mirror</source>
        <translation>左右翻转(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Add a map</source>
        <translation>添加地图(&amp;A)</translation>
    </message>
    <message>
        <source>Dupli&amp;cate map</source>
        <translation>创建地图副本(&amp;C)</translation>
    </message>
    <message>
        <source>R&amp;ename map</source>
        <translation>重命名地图(&amp;E)</translation>
    </message>
    <message>
        <source>Mo&amp;ve map earlier</source>
        <translation>地图前移(&amp;V)</translation>
    </message>
    <message>
        <source>Move map &amp;later</source>
        <translation>地图后移(&amp;L)</translation>
    </message>
    <message>
        <source>Delete map</source>
        <translation>删除地图</translation>
    </message>
    <message>
        <source>Rotat&amp;e</source>
        <translation>旋转(&amp;E)</translation>
    </message>
    <message>
        <source>Mark &amp;unneeded pieces and walls</source>
        <translation>标出多余的棋子和墙壁(&amp;U)</translation>
    </message>
    <message>
        <source>Change the difficulty</source>
        <translation>调整难度</translation>
    </message>
    <message>
        <source>&amp;New file</source>
        <translation>新建文件(&amp;N)</translation>
    </message>
    <message>
        <source>Make it as &amp;hard as possible</source>
        <translation>让解法尽量长(&amp;H)</translation>
    </message>
    <message>
        <source>Change the &amp;difficulty</source>
        <translation>调整难度(&amp;D)</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>剪切(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>复制(&amp;C)</translation>
    </message>
    <message>
        <source>C&amp;lear the selection</source>
        <translation>清除选中部分(&amp;K)</translation>
    </message>
    <message>
        <source>&amp;Print, or save as PDF…</source>
        <translation>打印或保存为 PDF(&amp;P)…</translation>
    </message>
    <message>
        <source>Sort by di&amp;fficulty</source>
        <translation>按难度排序(&amp;F)</translation>
    </message>
    <message>
        <source>S&amp;hare…</source>
        <translation>分享(&amp;H)…</translation>
    </message>
</context>
<context>
    <name>EditorWords</name>
    <message>
        <source>Checking…</source>
        <translation>正在检查…</translation>
    </message>
    <message>
        <source>Impossible to win. Try adding or moving a wall.</source>
        <translation>这张地图无解。试试添加或移动墙壁。</translation>
    </message>
    <message>
        <source>Too complex to check. Try fewer pieces.</source>
        <translation>太复杂了，无法判断。试试减少棋子。</translation>
    </message>
    <message numerus="yes">
        <source>Solvable in %n move(s).</source>
        <translation>
            <numerusform>有解，最少 %n 步。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Can be won in at most %n move(s).</source>
        <translation>
            <numerusform>最多 %n 步就能过关。</numerusform>
        </translation>
    </message>
    <message>
        <source>Map %1</source>
        <translation>地图 %1</translation>
    </message>
</context>
<context>
    <name>EndingView</name>
    <message>
        <source>Play again</source>
        <translation>再玩一局</translation>
    </message>
</context>
<context>
    <name>FeltPainter</name>
    <message>
        <source>Last trick</source>
        <translation>上一墩</translation>
    </message>
    <message>
        <source>Game</source>
        <comment>a contract</comment>
        <translation>成局</translation>
    </message>
    <message>
        <source>Part score</source>
        <translation>部分定约</translation>
    </message>
    <message numerus="yes">
        <source>%n trick(s)</source>
        <translation>
            <numerusform>%n 墩</numerusform>
        </translation>
    </message>
    <message>
        <source>No trumps</source>
        <translation>无将</translation>
    </message>
    <message numerus="yes">
        <source>%n card(s)</source>
        <translation>
            <numerusform>%n 张</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>FileDialogs</name>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>所有文件 (*)</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Replace “%1”?</source>
        <translation>要替换“%1”吗？</translation>
    </message>
    <message>
        <source>A file of that name is already there.</source>
        <translation>已经有同名的文件了。</translation>
    </message>
    <message>
        <source>Choose another &amp;name</source>
        <translation>换个名称(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Replace</source>
        <translation>替换(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Korean</source>
        <translation>韩文(&amp;K)</translation>
    </message>
    <message>
        <source>&amp;Chinese</source>
        <translation>中文(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Western</source>
        <translation>西文(&amp;W)</translation>
    </message>
    <message>
        <source>Read the file as which kind of text?</source>
        <translation>按哪种文字读取这个文件？</translation>
    </message>
    <message>
        <source>Choose the language of the computer that it was made on. The file is not changed.</source>
        <translation>请选择制作该文件的电脑所用的语言。文件不会被改动。</translation>
    </message>
    <message>
        <source>Read as…</source>
        <translation>换编码读取…</translation>
    </message>
    <message>
        <source>Some letters in “%1” could not be read, because it uses another text encoding.</source>
        <translation>“%1”用的是其他编码，有些文字无法读取。</translation>
    </message>
    <message>
        <source>“%1” does not name its text encoding, so it was read as Western text.</source>
        <translation>“%1”没有注明编码，已按西文读取。</translation>
    </message>
</context>
<context>
    <name>FileError</name>
    <message>
        <source>The file or its folder does not exist.</source>
        <translation>文件或所在的文件夹不存在。</translation>
    </message>
    <message>
        <source>It is a folder, not a file.</source>
        <translation>这是文件夹，不是文件。</translation>
    </message>
    <message>
        <source>The file or its folder is read-only, or you have no permission to use it.</source>
        <translation>文件或文件夹是只读的，或者你没有访问权限。</translation>
    </message>
    <message>
        <source>There is no room left on the disk.</source>
        <translation>磁盘空间不足。</translation>
    </message>
    <message>
        <source>It is larger than the limit of %1 MiB.</source>
        <translation>超过了 %1 MiB 的上限。</translation>
    </message>
    <message>
        <source>The system reports: %1</source>
        <translation>系统提示：%1</translation>
    </message>
    <message>
        <source>Another program has it open. Close it there, and try again.</source>
        <translation>这个文件正被其他程序占用。请先在该程序中关闭它，再试一次。</translation>
    </message>
</context>
<context>
    <name>Flaw</name>
    <message>
        <source>The map needs a hole and a red piece.</source>
        <translation>还缺一个洞和一枚红棋子。</translation>
    </message>
    <message>
        <source>The map needs a hole.</source>
        <translation>还缺一个洞。</translation>
    </message>
    <message>
        <source>The map needs a red piece.</source>
        <translation>还缺一枚红棋子。</translation>
    </message>
    <message>
        <source>The map has more than one hole.</source>
        <translation>地图上只能有一个洞。</translation>
    </message>
</context>
<context>
    <name>GuestNotices</name>
    <message>
        <source>Play it here</source>
        <translation>在这里代玩</translation>
    </message>
    <message>
        <source>Give it to a computer</source>
        <translation>交给电脑</translation>
    </message>
    <message>
        <source>The guests&apos; phones show another game.</source>
        <translation>客人的手机上显示的是另一个游戏。</translation>
    </message>
    <message>
        <source>Ask them over</source>
        <translation>请他们过来</translation>
    </message>
    <message>
        <source>The guests are not in this game.</source>
        <translation>客人们不在这一局里。</translation>
    </message>
    <message>
        <source>Seat them</source>
        <translation>让他们入座</translation>
    </message>
</context>
<context>
    <name>HandRecords</name>
    <message>
        <source>HCP</source>
        <translation>大牌点</translation>
    </message>
    <message>
        <source>Hand records</source>
        <translation>牌型记录</translation>
    </message>
    <message>
        <source>Page %1 of %2</source>
        <translation>第 %1 页，共 %2 页</translation>
    </message>
    <message>
        <source>Answers</source>
        <translation>答案</translation>
    </message>
    <message>
        <source>What do you bid?</source>
        <translation>你会怎么叫？</translation>
    </message>
    <message numerus="yes">
        <source>%n point(s)</source>
        <translation>
            <numerusform>%n 点</numerusform>
        </translation>
    </message>
    <message>
        <source>You are %1.</source>
        <translation>你坐%1家。</translation>
    </message>
    <message>
        <source>Your call:</source>
        <translation>你的叫品：</translation>
    </message>
</context>
<context>
    <name>HelpDialog</name>
    <message>
        <source>How to play</source>
        <translation>玩法说明</translation>
    </message>
</context>
<context>
    <name>InfoDialogs</name>
    <message>
        <source>Go to %1</source>
        <translation>转到%1</translation>
    </message>
    <message>
        <source>Version %1</source>
        <translation>版本 %1</translation>
    </message>
    <message>
        <source>sound (OpenAL Soft)</source>
        <translation>声音（OpenAL Soft）</translation>
    </message>
    <message>
        <source>phones (Qt WebSockets and qrcodegen)</source>
        <translation>手机（Qt WebSockets 和 qrcodegen）</translation>
    </message>
    <message>
        <source>bridge analysis and the Expert&apos;s card play (DDS)</source>
        <translation>桥牌分析和专家的打牌（DDS）</translation>
    </message>
    <message>
        <source>word lists with quoted cells (libcsv)</source>
        <translation>带引号单元格的词表（libcsv）</translation>
    </message>
    <message>
        <source>This build lacks: %1</source>
        <translation>此版本缺少：%1</translation>
    </message>
</context>
<context>
    <name>InviteDialog</name>
    <message>
        <source>Invite</source>
        <translation>邀请</translation>
    </message>
    <message>
        <source>Play from your phones</source>
        <translation>用手机一起玩</translation>
    </message>
    <message>
        <source>Join the same Wi-Fi, and scan. There is nothing to install.</source>
        <translation>连上同一个 Wi-Fi，扫码即可，无需安装。</translation>
    </message>
    <message>
        <source>Network</source>
        <translation>网络</translation>
    </message>
    <message>
        <source>Choose a network</source>
        <translation>请选择网络</translation>
    </message>
    <message>
        <source>QR code of the link</source>
        <translation>链接的二维码</translation>
    </message>
    <message>
        <source>Or type this into a browser:</source>
        <translation>或在浏览器里输入：</translation>
    </message>
    <message>
        <source>Guests</source>
        <translation>客人</translation>
    </message>
    <message>
        <source>&amp;Play the seat at this screen</source>
        <translation>在这块屏幕上代玩(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Give the seat to a computer</source>
        <translation>交给电脑(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Remove this guest</source>
        <translation>移出房间(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Lock the room</source>
        <translation>锁定房间(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Copy link</source>
        <translation>复制链接(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Stop inviting</source>
        <translation>停止邀请(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Yes, let them in</source>
        <translation>是，让他进来(&amp;Y)</translation>
    </message>
    <message>
        <source>&amp;No</source>
        <translation>不是(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;I play too, as</source>
        <translation>我也玩，名字(&amp;I)：</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>你的名字</translation>
    </message>
    <message>
        <source>Host</source>
        <translation>房主</translation>
    </message>
</context>
<context>
    <name>LevelBrowser</name>
    <message>
        <source>Packs</source>
        <translation>关卡包</translation>
    </message>
    <message>
        <source>Maps that you save in Documents/Madang appear here.</source>
        <translation>保存在“文档/Madang”中的地图会显示在这里。</translation>
    </message>
    <message>
        <source>Random puzzle…</source>
        <translation>随机关卡…</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>返回</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>关卡</translation>
    </message>
</context>
<context>
    <name>ListNotice</name>
    <message>
        <source>Anki’s first lines are not words: %1</source>
        <translation>Anki 开头的设置行不算词语：%1</translation>
    </message>
    <message>
        <source>Anki’s own columns were passed over: %1</source>
        <translation>已略过 Anki 专用的列：%1</translation>
    </message>
    <message>
        <source>Passed over at the top: %1</source>
        <translation>已略过开头的内容：%1</translation>
    </message>
    <message>
        <source>Row %1 was read, but may be a title or headings: %2</source>
        <translation>已读取第 %1 行，但它可能是标题或表头：%2</translation>
    </message>
    <message>
        <source>Empty columns were passed over: %1</source>
        <translation>已略过空列：%1</translation>
    </message>
    <message>
        <source>Column %1 only marks the rows, and was passed over: %2</source>
        <translation>第 %1 列只有序号或符号，已略过：%2</translation>
    </message>
    <message>
        <source>The words in column %1 may be row numbers: %2</source>
        <translation>第 %1 列可能是序号，不是词语：%2</translation>
    </message>
    <message>
        <source>By its heading, column %1 may have the words: %2</source>
        <translation>从表头看，词语可能在第 %1 列：%2</translation>
    </message>
    <message>
        <source>Column %1 was not read: %2</source>
        <translation>未读取第 %1 列：%2</translation>
    </message>
    <message>
        <source>Columns %1 were not read: %2</source>
        <translation>未读取第 %1 列：%2</translation>
    </message>
    <message>
        <source>Numbers like 1,000 were kept whole.</source>
        <translation>1,000 这样的数没有在逗号处拆开。</translation>
    </message>
    <message>
        <source>Clues with no word were left out: %1</source>
        <translation>已略过没有词语的题目：%1</translation>
    </message>
    <message>
        <source>Repeats were left out: %1</source>
        <translation>已去掉重复的词：%1</translation>
    </message>
</context>
<context>
    <name>MainWindow</name>
    <message>
        <source>&amp;File</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>编辑(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>游戏(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Settings</source>
        <translation>设置(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>语言(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>主题(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Animation</source>
        <translation>动画(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>打开(&amp;O)…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>退出(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;How to play</source>
        <translation>玩法说明(&amp;H)</translation>
    </message>
    <message>
        <source>Follow the &amp;system</source>
        <translation>跟随系统(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>浅色(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>深色(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Normal</source>
        <translation>正常(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Fast</source>
        <translation>快速(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Off</source>
        <translation>关闭(&amp;O)</translation>
    </message>
    <message>
        <source>S&amp;tatistics…</source>
        <translation>统计(&amp;T)…</translation>
    </message>
    <message>
        <source>&amp;Keyboard shortcuts</source>
        <translation>快捷键(&amp;K)</translation>
    </message>
    <message>
        <source>&amp;About Madang</source>
        <translation>关于 Madang(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Volume</source>
        <translation>音量(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Sound</source>
        <translation>声音(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Faint</source>
        <translation>很轻(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Soft</source>
        <translation>轻柔(&amp;S)</translation>
    </message>
    <message>
        <source>F&amp;ull</source>
        <translation>响亮(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Full screen</source>
        <translation>全屏(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Invite phones…</source>
        <translation>邀请手机加入(&amp;I)…</translation>
    </message>
    <message>
        <source>&amp;People…</source>
        <translation>成员(&amp;P)…</translation>
    </message>
</context>
<context>
    <name>MapBox</name>
    <message>
        <source>Give it a title</source>
        <translation>起个标题</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>标题</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>宽</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>高</translation>
    </message>
</context>
<context>
    <name>MapError</name>
    <message>
        <source>“%1” is not a cell. Cells are the digits 1 to 5.</source>
        <translation>“%1”不是有效的格子，格子只能是 1 到 5 的数字。</translation>
    </message>
    <message numerus="yes">
        <source>This row has %n cell(s), but the map is %1 wide.</source>
        <translation>
            <numerusform>地图宽 %1 格，这一行却有 %n 格。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This row has %n cell(s). A map is 2 to 11 cells wide.</source>
        <translation>
            <numerusform>这一行有 %n 格，地图的宽度应为 2 到 11 格。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This map has %n row(s). A map has 2 to 11 rows.</source>
        <translation>
            <numerusform>这张地图有 %n 行，地图应有 2 到 11 行。</numerusform>
        </translation>
    </message>
    <message>
        <source>A file can hold at most %L1 maps.</source>
        <translation>一个文件最多容纳 %L1 张地图。</translation>
    </message>
    <message>
        <source>There is no map in it. A map is rows of the digits 1 to 5.</source>
        <translation>没有找到地图。地图由几行 1 到 5 的数字组成。</translation>
    </message>
    <message>
        <source>Line %1, column %2: %3</source>
        <translation>第 %1 行第 %2 列：%3</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>第 %1 行：%2</translation>
    </message>
    <message>
        <source>%1 The file is not UTF-8 text. If it has full-width digits, its encoding must be chosen.</source>
        <translation>%1 该文件不是 UTF-8 文本。如果含有全角数字，需要选择它的编码。</translation>
    </message>
    <message>
        <source>This web page has been cut short or changed, so its maps cannot be read.</source>
        <translation>这个网页不完整或被改动过，无法读取其中的地图。</translation>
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
        <translation>有线网络</translation>
    </message>
    <message>
        <source>Network</source>
        <translation>网络</translation>
    </message>
    <message>
        <source>Virtual or VPN</source>
        <translation>虚拟网络或 VPN</translation>
    </message>
</context>
<context>
    <name>NumbersDialog</name>
    <message>
        <source>Enter as numbers</source>
        <translation>用数字输入</translation>
    </message>
    <message>
        <source>Type or paste a row on each line: 1 empty, 2 wall, 3 green, 4 red, 5 hole.</source>
        <translation>逐行输入或粘贴：1 空地，2 墙壁，3 绿棋子，4 红棋子，5 洞。</translation>
    </message>
    <message>
        <source>The digits of the map</source>
        <translation>地图的数字</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>预览</translation>
    </message>
</context>
<context>
    <name>Omissions</name>
    <message>
        <source>Madang does not keep these tags: %1.</source>
        <translation>Madang 不保留这些标签：%1。</translation>
    </message>
    <message>
        <source>This is a match, and the other room was left out.</source>
        <translation>这是队式赛记录，另一室已略去。</translation>
    </message>
    <message>
        <source>Tables and par that Madang did not save for these very boards were left out. Analysis gives new ones.</source>
        <translation>赢墩表和最佳定约不是 Madang 为这些牌保存的，已略去。分析后会重新得出。</translation>
    </message>
    <message>
        <source>Text that belongs to no board starts here, and was left out.</source>
        <translation>从这里开始的文字不属于任何一副牌，已略去。</translation>
    </message>
    <message>
        <source>A “{” is never closed, so its comment was left out.</source>
        <translation>有一个“{”没有闭合，其注释已略去。</translation>
    </message>
    <message>
        <source>The tag %1 is repeated, and only the first was kept.</source>
        <translation>标签 %1 重复出现，只保留了第一个。</translation>
    </message>
    <message>
        <source>“%1” could not be used, and was left out.</source>
        <translation>“%1”无法使用，已略去。</translation>
    </message>
    <message>
        <source>“%1” is too long, and its end was left out.</source>
        <translation>“%1”太长，结尾已略去。</translation>
    </message>
    <message>
        <source>Marks on calls or cards, such as “%1”, were left out.</source>
        <translation>叫品或牌张上的标记（如“%1”）已略去。</translation>
    </message>
    <message>
        <source>The note “%1” belongs to no call, and was left out.</source>
        <translation>注释“%1”不属于任何叫品，已略去。</translation>
    </message>
    <message>
        <source>“%1” is not a call. The auction was left out from there.</source>
        <translation>“%1”不是叫品。此后的叫牌已略去。</translation>
    </message>
    <message>
        <source>The auction does not start with the dealer, and was left out.</source>
        <translation>叫牌不是从发牌人开始的，已略去。</translation>
    </message>
    <message>
        <source>The play has no contract, and was left out.</source>
        <translation>打牌记录没有定约，已略去。</translation>
    </message>
    <message>
        <source>The play contradicts the auction or the contract, since the wrong seat leads. It was left out.</source>
        <translation>首攻方位不对，打牌记录与叫牌或定约矛盾，已略去。</translation>
    </message>
    <message>
        <source>“%1” cannot be the next card. The play was left out from there.</source>
        <translation>“%1”不可能是下一张牌。此后的打牌记录已略去。</translation>
    </message>
    <message>
        <source>The contract or the declarer is not the one that the auction leads to.</source>
        <translation>定约或定约人与叫牌的结果不符。</translation>
    </message>
    <message>
        <source>A LIN file has no place for the event, the site or the date. A PBN file has.</source>
        <translation>LIN 文件不能记录比赛名称、地点和日期，PBN 文件可以。</translation>
    </message>
    <message>
        <source>A LIN file has no place for tables and par.</source>
        <translation>LIN 文件无法保存赢墩表和最佳定约。</translation>
    </message>
    <message>
        <source>A LIN file cannot hold a contract, its play or its result without the auction that leads to it.</source>
        <translation>没有相应的叫牌，LIN 文件就无法保存定约、打牌记录或结果。</translation>
    </message>
    <message>
        <source>A LIN file cannot hold a result that differs from the play.</source>
        <translation>LIN 文件无法保存与打牌记录不符的结果。</translation>
    </message>
    <message>
        <source>A LIN file cannot hold a comma in a name, or a “|”.</source>
        <translation>LIN 文件无法保存姓名中的逗号或“|”。</translation>
    </message>
    <message>
        <source>A text diagram has only the number, the dealer, the vulnerability and the cards.</source>
        <translation>文本牌图只有副号、发牌人、局况和牌张。</translation>
    </message>
    <message>
        <source>Board %1 on line %2: %3</source>
        <translation>第 %2 行的第 %1 副：%3</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>第 %1 行：%2</translation>
    </message>
    <message>
        <source>What the boards were dealt to is kept only in a PBN file that the window saves.</source>
        <translation>只有在 Madang 窗口中保存的 PBN 文件才会保留发牌条件。</translation>
    </message>
</context>
<context>
    <name>OpponentBox</name>
    <message>
        <source>Difficulty</source>
        <translation>难度</translation>
    </message>
    <message>
        <source>Computer: Easy</source>
        <translation>电脑：简单</translation>
    </message>
    <message>
        <source>Computer: Normal</source>
        <translation>电脑：普通</translation>
    </message>
    <message>
        <source>Computer: Hard</source>
        <translation>电脑：困难</translation>
    </message>
    <message>
        <source>Computer: Expert</source>
        <translation>电脑：专家</translation>
    </message>
</context>
<context>
    <name>Packs</name>
    <message>
        <source>Classic</source>
        <translation>经典</translation>
    </message>
    <message>
        <source>My maps</source>
        <translation>我的地图</translation>
    </message>
    <message>
        <source>Other maps</source>
        <translation>其他地图</translation>
    </message>
    <message>
        <source>Untitled map</source>
        <translation>未命名地图</translation>
    </message>
    <message>
        <source>Beginner</source>
        <translation>入门</translation>
    </message>
    <message>
        <source>Intermediate</source>
        <translation>进阶</translation>
    </message>
    <message>
        <source>Advanced</source>
        <translation>高级</translation>
    </message>
    <message>
        <source>Master</source>
        <translation>大师</translation>
    </message>
    <message>
        <source>Marathon</source>
        <translation>马拉松</translation>
    </message>
    <message>
        <source>Random puzzle</source>
        <translation>随机关卡</translation>
    </message>
    <message>
        <source>Two tilts</source>
        <translation>倾斜两次</translation>
    </message>
    <message>
        <source>Walls are brakes</source>
        <translation>靠墙停下</translation>
    </message>
    <message>
        <source>Greens are brakes too</source>
        <translation>绿棋子也能挡</translation>
    </message>
    <message>
        <source>Every red must drop</source>
        <translation>红棋子一个不留</translation>
    </message>
    <message>
        <source>Mind the green</source>
        <translation>小心绿棋子</translation>
    </message>
    <message>
        <source>From the editor</source>
        <translation>编辑器里的地图</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>第 %1 关</translation>
    </message>
    <message>
        <source>Puzzle of the day</source>
        <translation>每日谜题</translation>
    </message>
    <message>
        <source>ddd d MMM yyyy</source>
        <comment>a date, in Qt&apos;s letters</comment>
        <translation>yyyy年M月d日 ddd</translation>
    </message>
</context>
<context>
    <name>PageWords</name>
    <message>
        <source>Madang</source>
        <translation>Madang</translation>
    </message>
    <message>
        <source>Connecting…</source>
        <translation>正在连接…</translation>
    </message>
    <message>
        <source>Reconnecting…</source>
        <translation>正在重新连接…</translation>
    </message>
    <message>
        <source>Join the game</source>
        <translation>加入游戏</translation>
    </message>
    <message>
        <source>Room code</source>
        <translation>房间码</translation>
    </message>
    <message>
        <source>The code is on the big screen.</source>
        <translation>房间码在大屏幕上。</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>下一步</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>你的名字</translation>
    </message>
    <message>
        <source>Your face</source>
        <translation>你的头像</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>加入</translation>
    </message>
    <message>
        <source>Were you here before?</source>
        <translation>你之前来过吗？</translation>
    </message>
    <message>
        <source>Pick your name to get your seat back.</source>
        <translation>选择你的名字，回到原来的座位。</translation>
    </message>
    <message>
        <source>I am new</source>
        <translation>我是新来的</translation>
    </message>
    <message>
        <source>I was here before</source>
        <translation>我之前来过</translation>
    </message>
    <message>
        <source>Asking the host…</source>
        <translation>正在询问房主…</translation>
    </message>
    <message>
        <source>When they say yes at the big screen, the seat is yours.</source>
        <translation>房主在大屏幕上同意后，座位就是你的了。</translation>
    </message>
    <message>
        <source>The room is locked.</source>
        <translation>房间已锁定。</translation>
    </message>
    <message>
        <source>The room is full.</source>
        <translation>房间已满。</translation>
    </message>
    <message>
        <source>Ask the host to let you in. This page then goes on by itself.</source>
        <translation>请房主放你进来，之后这个页面会自动继续。</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>重试</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>返回</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>菜单</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>语言</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>玩法说明</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>离开</translation>
    </message>
    <message>
        <source>Leave the game?</source>
        <translation>要离开游戏吗？</translation>
    </message>
    <message>
        <source>If you have a seat, a computer plays it to the end of this game.</source>
        <translation>如果你有座位，电脑会替你玩完这一局。</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>完成</translation>
    </message>
    <message>
        <source>Choose this</source>
        <translation>选这个</translation>
    </message>
    <message>
        <source>Take the mark off</source>
        <translation>取消标记</translation>
    </message>
    <message>
        <source>The screen has just changed. Tap again.</source>
        <translation>画面刚刚变了，请再点一次。</translation>
    </message>
    <message>
        <source>That was not sent. Reconnecting…</source>
        <translation>没有发出去。正在重新连接…</translation>
    </message>
    <message>
        <source>Your last tap may not have arrived. Have a look.</source>
        <translation>刚才的操作可能没有发送成功，请确认一下。</translation>
    </message>
    <message>
        <source>The game cannot be reached</source>
        <translation>连不上游戏</translation>
    </message>
    <message>
        <source>The host is gone</source>
        <translation>和房主断开了</translation>
    </message>
    <message>
        <source>This page keeps trying by itself. If the big screen shows a new code, scan that.</source>
        <translation>这个页面会自动重试。如果大屏幕上有新的二维码，请扫新的。</translation>
    </message>
    <message>
        <source>Check that this phone is on the same Wi-Fi as the computer, with no VPN. If this page is inside another app, open it in your browser.</source>
        <translation>请确认手机和电脑连的是同一个 Wi-Fi，并且没开 VPN。如果这个页面是在别的应用里打开的，请改用浏览器。</translation>
    </message>
    <message>
        <source>Thanks for playing!</source>
        <translation>谢谢参与！</translation>
    </message>
    <message>
        <source>The host has stopped inviting. Next time, scan the new code.</source>
        <translation>房主已停止邀请。下次请扫新的二维码。</translation>
    </message>
    <message>
        <source>You are out of the room</source>
        <translation>你已被移出房间</translation>
    </message>
    <message>
        <source>The host has taken you out of the room.</source>
        <translation>房主已把你移出房间。</translation>
    </message>
    <message>
        <source>You have left</source>
        <translation>你已离开</translation>
    </message>
    <message>
        <source>You can join again as a new guest.</source>
        <translation>你可以作为新客人再加入。</translation>
    </message>
    <message>
        <source>Open in another tab</source>
        <translation>已在别的标签页打开</translation>
    </message>
    <message>
        <source>You are playing in another tab or window now.</source>
        <translation>你现在正在别的标签页或窗口里玩。</translation>
    </message>
    <message>
        <source>Play here instead</source>
        <translation>改在这里玩</translation>
    </message>
    <message>
        <source>Join again</source>
        <translation>重新加入</translation>
    </message>
</context>
<context>
    <name>PaperDialog</name>
    <message>
        <source>Preview</source>
        <translation>预览</translation>
    </message>
    <message>
        <source>Save as P&amp;DF…</source>
        <translation>保存为 PDF(&amp;D)…</translation>
    </message>
</context>
<context>
    <name>PeopleDialog</name>
    <message>
        <source>People</source>
        <translation>成员</translation>
    </message>
    <message>
        <source>Everyone has their own Tilt stars, statistics and bridge match. With two or more, a face in the corner of the window switches between them.</source>
        <translation>倾斜迷宫的星星、统计和桥牌比赛进度都按成员分别保存。有两位或更多成员时，点窗口角上的头像即可切换。</translation>
    </message>
    <message>
        <source>&amp;Add a person</source>
        <translation>添加成员(&amp;A)</translation>
    </message>
</context>
<context>
    <name>PersonRow</name>
    <message>
        <source>Name</source>
        <translation>姓名</translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation>移除…</translation>
    </message>
</context>
<context>
    <name>PhoneWords</name>
    <message>
        <source>That is not the code. Look at the big screen.</source>
        <translation>房间码不对，请看大屏幕。</translation>
    </message>
    <message>
        <source>The room is full.</source>
        <translation>房间已满。</translation>
    </message>
    <message>
        <source>Enter a name.</source>
        <translation>请输入名字。</translation>
    </message>
    <message>
        <source>Another player has this name.</source>
        <translation>这个名字已经有人用了。</translation>
    </message>
    <message>
        <source>That came too late.</source>
        <translation>晚了一步。</translation>
    </message>
    <message>
        <source>Too many wrong codes. Scan the picture on the big screen, or try again in a minute.</source>
        <translation>输错太多次了。请扫大屏幕上的二维码，或者一分钟后再试。</translation>
    </message>
    <message>
        <source>The room is locked.</source>
        <translation>房间已锁定。</translation>
    </message>
    <message>
        <source>Someone has just taken this face. Pick another.</source>
        <translation>这个头像刚被别人选走了，请换一个。</translation>
    </message>
    <message>
        <source>That seat cannot be yours.</source>
        <translation>这个座位不能给你。</translation>
    </message>
</context>
<context>
    <name>PlayDialog</name>
    <message>
        <source>&amp;Minibridge</source>
        <translation>迷你桥牌(&amp;M)</translation>
    </message>
    <message>
        <source>No bidding: the side with more points chooses trumps. It is the way to learn.</source>
        <translation>不用叫牌，点数多的一方选将牌。最适合入门。</translation>
    </message>
    <message>
        <source>&amp;Any contract</source>
        <translation>任意定约(&amp;A)</translation>
    </message>
    <message>
        <source>Against the computers, scored as in duplicate bridge.</source>
        <translation>和电脑对打，按复式桥牌计分。</translation>
    </message>
    <message>
        <source>&amp;Explore</source>
        <translation>明牌研究(&amp;E)</translation>
    </message>
    <message>
        <source>You play all four hands face up, and each card shows the tricks that it leads to.</source>
        <translation>四手牌全部摊开，都由你来出，每张牌标出能得到的墩数。</translation>
    </message>
    <message>
        <source>&amp;Contract</source>
        <translation>定约(&amp;C)</translation>
    </message>
    <message>
        <source>Level of the contract</source>
        <translation>定约阶数</translation>
    </message>
    <message>
        <source>Trumps</source>
        <translation>将牌</translation>
    </message>
    <message>
        <source>Doubling</source>
        <translation>是否加倍</translation>
    </message>
    <message>
        <source>Undoubled</source>
        <translation>未加倍</translation>
    </message>
    <message>
        <source>Doubled</source>
        <translation>加倍</translation>
    </message>
    <message>
        <source>Redoubled</source>
        <translation>再加倍</translation>
    </message>
    <message>
        <source>Declarer</source>
        <translation>定约人</translation>
    </message>
    <message>
        <source>&amp;Your part</source>
        <translation>你的角色(&amp;Y)</translation>
    </message>
    <message>
        <source>Declare</source>
        <translation>坐庄</translation>
    </message>
    <message>
        <source>Defend, and make the opening lead</source>
        <translation>防守，由你首攻</translation>
    </message>
    <message>
        <source>Defend, as the leader&apos;s partner</source>
        <translation>防守，由同伴首攻</translation>
    </message>
    <message>
        <source>C&amp;omputers</source>
        <translation>电脑(&amp;O)</translation>
    </message>
    <message>
        <source>Ways to play</source>
        <translation>玩法</translation>
    </message>
    <message>
        <source>&amp;Bridge</source>
        <translation>桥牌(&amp;B)</translation>
    </message>
    <message>
        <source>Bid and play, with a coach who explains every call.</source>
        <translation>先叫牌再打牌，教练会讲解每个叫品。</translation>
    </message>
    <message>
        <source>Matc&amp;h</source>
        <translation>队式赛(&amp;H)</translation>
    </message>
    <message>
        <source>Computers hold your cards at another table, so bad cards are no bad luck.</source>
        <translation>电脑在另一桌打同样的牌，所以牌差也不吃亏。</translation>
    </message>
    <message>
        <source>Bidding &amp;practice</source>
        <translation>叫牌练习(&amp;P)</translation>
    </message>
    <message>
        <source>One call on each deal, and a verdict at once.</source>
        <translation>每副牌只叫一次，马上给出点评。</translation>
    </message>
    <message>
        <source>&amp;Length</source>
        <translation>副数(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Topic</source>
        <translation>课题(&amp;T)</translation>
    </message>
    <message>
        <source>Play the hand &amp;when partner declares</source>
        <translation>同伴当定约人时由我来打(&amp;W)</translation>
    </message>
</context>
<context>
    <name>PlayFacts</name>
    <message>
        <source>Your side</source>
        <translation>我方</translation>
    </message>
    <message>
        <source>Partner has not bid. A game takes about 25 points together.</source>
        <translation>同伴还没有叫过牌。成局需要两人合计约 25 点。</translation>
    </message>
    <message>
        <source>That is your side&apos;s two hands.</source>
        <translation>这是我方两手牌的合计。</translation>
    </message>
</context>
<context>
    <name>PlayLauncher</name>
    <message>
        <source>Leave the match?</source>
        <translation>要退出这场比赛吗？</translation>
    </message>
    <message>
        <source>It is not finished, and will not count.</source>
        <translation>比赛还没打完，不会计入统计。</translation>
    </message>
    <message>
        <source>&amp;Leave it</source>
        <translation>退出(&amp;L)</translation>
    </message>
    <message>
        <source>Play it in %1</source>
        <translation>按 %1 来打</translation>
    </message>
    <message>
        <source>Bid and play this board</source>
        <translation>叫牌并打这副牌</translation>
    </message>
    <message>
        <source>Play this board</source>
        <translation>打这副牌</translation>
    </message>
    <message>
        <source>Go on with the match</source>
        <translation>继续比赛</translation>
    </message>
    <message>
        <source>Go on playing</source>
        <translation>继续打牌</translation>
    </message>
    <message>
        <source>Go on playing board %1</source>
        <translation>继续打第 %1 副</translation>
    </message>
    <message>
        <source>Go on with board %1 of an earlier set</source>
        <translation>继续之前一组的第 %1 副</translation>
    </message>
    <message>
        <source>Go on with board %1 of %2</source>
        <translation>继续“%2”的第 %1 副</translation>
    </message>
    <message>
        <source>The first two are partners, and so are the last two.</source>
        <translation>前两位是同伴，后两位是同伴。</translation>
    </message>
    <message>
        <source>With bidding</source>
        <translation>包含叫牌</translation>
    </message>
    <message>
        <source>Without it, this is Minibridge.</source>
        <translation>不叫牌就是迷你桥牌。</translation>
    </message>
</context>
<context>
    <name>PlayPanel</name>
    <message>
        <source>Tricks won</source>
        <translation>赢得的墩</translation>
    </message>
    <message>
        <source>Next &amp;deal</source>
        <translation>下一副(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Hint</source>
        <translation>提示(&amp;H)</translation>
    </message>
    <message>
        <source>Next &amp;recorded card</source>
        <translation>记录中的下一张(&amp;R)</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>演示一下</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>重试</translation>
    </message>
    <message>
        <source>Points together</source>
        <translation>两人合计点数</translation>
    </message>
    <message>
        <source>Play the computers from here</source>
        <translation>从这里起和电脑打</translation>
    </message>
    <message>
        <source>The auction</source>
        <translation>叫牌过程</translation>
    </message>
    <message>
        <source>The match</source>
        <translation>比赛</translation>
    </message>
    <message>
        <source>Leave the table</source>
        <translation>离开牌桌</translation>
    </message>
    <message>
        <source>&amp;Other ways to play…</source>
        <translation>其他玩法(&amp;O)…</translation>
    </message>
    <message>
        <source>&amp;Claim or concede…</source>
        <translation>摊牌或放弃剩余墩(&amp;C)…</translation>
    </message>
    <message>
        <source>Show &amp;me the better line</source>
        <translation>演示更好的打法(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Try again from there</source>
        <translation>从那里重来(&amp;T)</translation>
    </message>
    <message>
        <source>Next recorded tric&amp;k</source>
        <translation>记录中的下一墩(&amp;K)</translation>
    </message>
    <message>
        <source>Back one card</source>
        <translation>后退一张</translation>
    </message>
    <message>
        <source>Back one trick</source>
        <translation>后退一墩</translation>
    </message>
    <message>
        <source>Play the computers &amp;from here</source>
        <translation>从这里起和电脑打(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Explain Minibridge as I play</source>
        <translation>边打边讲解迷你桥牌(&amp;E)</translation>
    </message>
    <message>
        <source>Expla&amp;in the calls</source>
        <translation>讲解叫品(&amp;I)</translation>
    </message>
    <message>
        <source>&amp;Leave the table</source>
        <translation>离开牌桌(&amp;L)</translation>
    </message>
</context>
<context>
    <name>PlayPictures</name>
    <message>
        <source>game</source>
        <translation>成局</translation>
    </message>
    <message>
        <source>slam</source>
        <translation>满贯</translation>
    </message>
    <message>
        <source>The match</source>
        <translation>比赛</translation>
    </message>
    <message>
        <source>This table</source>
        <translation>本桌</translation>
    </message>
    <message>
        <source>Other table</source>
        <translation>另一桌</translation>
    </message>
</context>
<context>
    <name>PlayWords</name>
    <message>
        <source>Dummy</source>
        <translation>明手</translation>
    </message>
    <message>
        <source>Declarer</source>
        <translation>定约人</translation>
    </message>
    <message>
        <source>Partner</source>
        <translation>同伴</translation>
    </message>
    <message numerus="yes">
        <source>%n point(s)</source>
        <translation>
            <numerusform>%n 点</numerusform>
        </translation>
    </message>
    <message>
        <source>Board %1</source>
        <translation>第 %1 副</translation>
    </message>
    <message>
        <source>Explore</source>
        <translation>研究</translation>
    </message>
    <message>
        <source>Minibridge</source>
        <translation>迷你桥牌</translation>
    </message>
    <message>
        <source>Review</source>
        <comment>a game</comment>
        <translation>复盘</translation>
    </message>
    <message>
        <source>No contract</source>
        <translation>没有定约</translation>
    </message>
    <message>
        <source>%1 to play</source>
        <translation>轮到%1出牌</translation>
    </message>
    <message>
        <source>Choose the contract</source>
        <translation>请选择定约</translation>
    </message>
    <message>
        <source>Play from dummy</source>
        <translation>请替明手出牌</translation>
    </message>
    <message numerus="yes">
        <source>Your side has %n point(s).</source>
        <translation>
            <numerusform>你方共有 %n 点。</numerusform>
        </translation>
    </message>
    <message>
        <source>Lead any card.</source>
        <translation>可以领出任意一张。</translation>
    </message>
    <message>
        <source>Follow suit: %1</source>
        <translation>请跟出 %1</translation>
    </message>
    <message>
        <source>No %1 left, so play any card.</source>
        <translation>没有 %1 了，可以出任意一张。</translation>
    </message>
    <message>
        <source>Trumps are %1. Even the lowest trump beats every card of another suit.</source>
        <translation>将牌是 %1。最小的将牌也大过其他花色的任何一张。</translation>
    </message>
    <message>
        <source>Whoever wins a trick starts the next one. The ace is the highest card.</source>
        <translation>谁赢了这一墩，下一墩就由谁先出。A 最大。</translation>
    </message>
    <message>
        <source>Choose the contract first.</source>
        <translation>请先选择定约。</translation>
    </message>
    <message>
        <source>You must follow suit while you can: %1</source>
        <translation>手里还有 %1，就必须跟出。</translation>
    </message>
    <message>
        <source>Play from your own hand.</source>
        <translation>请从自己手里出牌。</translation>
    </message>
    <message>
        <source>Game in %1</source>
        <translation>%1 成局</translation>
    </message>
    <message>
        <source>Part score in %1</source>
        <translation>%1 部分定约</translation>
    </message>
    <message>
        <source>The side with more points declares.</source>
        <translation>点数多的一方坐庄。</translation>
    </message>
    <message>
        <source>Declarer needs %1 of the 13 tricks.</source>
        <translation>定约人要拿到 13 墩中的 %1 墩。</translation>
    </message>
    <message>
        <source>You need %1 of the 13 tricks.</source>
        <translation>你要拿到 13 墩中的 %1 墩。</translation>
    </message>
    <message numerus="yes">
        <source>Your side needs %n trick(s) to defeat it.</source>
        <translation>
            <numerusform>你方拿到 %n 墩就能击败定约。</numerusform>
        </translation>
    </message>
    <message>
        <source>You choose: %1</source>
        <translation>你选了%1</translation>
    </message>
    <message>
        <source>%1 chooses: %2</source>
        <translation>%1选了 %2</translation>
    </message>
    <message>
        <source>You lead %1.</source>
        <translation>你领出 %1。</translation>
    </message>
    <message>
        <source>%1 leads %2.</source>
        <translation>%1领出 %2。</translation>
    </message>
    <message>
        <source>You play %1.</source>
        <translation>你出 %1。</translation>
    </message>
    <message>
        <source>%1 plays %2.</source>
        <translation>%1出 %2。</translation>
    </message>
    <message>
        <source>You win trick %1.</source>
        <translation>你赢得第 %1 墩。</translation>
    </message>
    <message>
        <source>%1 wins trick %2.</source>
        <translation>%1赢得第 %2 墩。</translation>
    </message>
    <message>
        <source>20 points each</source>
        <translation>双方各 20 点</translation>
    </message>
    <message>
        <source>You made it!</source>
        <translation>定约完成！</translation>
    </message>
    <message>
        <source>You defeated it!</source>
        <translation>你们击败了定约！</translation>
    </message>
    <message>
        <source>Declarer made it</source>
        <translation>定约人完成了定约</translation>
    </message>
    <message numerus="yes">
        <source>%n trick(s) short</source>
        <translation>
            <numerusform>宕了 %n 墩</numerusform>
        </translation>
    </message>
    <message>
        <source>Neither side has more, so there is no contract.</source>
        <translation>双方点数相同，这副牌没有定约。</translation>
    </message>
    <message>
        <source>Declarer scores %1.</source>
        <translation>定约人得分：%1</translation>
    </message>
    <message>
        <source>Your side scores %1.</source>
        <translation>你方得分：%1</translation>
    </message>
    <message>
        <source>You cannot win this trick, so throw away a card that you do not need.</source>
        <translation>这一墩赢不了，垫一张用不着的牌吧。</translation>
    </message>
    <message>
        <source>Declarer %1, defenders %2</source>
        <translation>定约人 %1，防守方 %2</translation>
    </message>
    <message>
        <source>Your side has won %1, and theirs %2.</source>
        <translation>你方已赢 %1 墩，对方 %2 墩。</translation>
    </message>
    <message>
        <source>Tricks for declarer: %1. With best play by everyone: %2.</source>
        <translation>定约人拿到 %1 墩，各家都打对时是 %2 墩。</translation>
    </message>
    <message>
        <source>Tricks for declarer: %1.</source>
        <translation>定约人拿到 %1 墩。</translation>
    </message>
    <message>
        <source>Bidding practice</source>
        <translation>叫牌练习</translation>
    </message>
    <message>
        <source>Bridge</source>
        <translation>桥牌</translation>
    </message>
    <message>
        <source>Your call</source>
        <translation>轮到你叫牌</translation>
    </message>
    <message>
        <source>Play for partner</source>
        <translation>替同伴出牌</translation>
    </message>
    <message numerus="yes">
        <source>You hold %n point(s).</source>
        <translation>
            <numerusform>你有 %n 点。</numerusform>
        </translation>
    </message>
    <message>
        <source>You and the player opposite are a side, and you win tricks together: a trick is one card from each player.</source>
        <translation>你和对面的人是一方，一起赢墩：每人出一张牌就是一墩。</translation>
    </message>
    <message>
        <source>An ace counts 4 points, a king 3, a queen 2 and a jack 1, and your side has more, so you set the goal.</source>
        <translation>A 算 4 点，K 3 点，Q 2 点，J 1 点；我方点数更多，所以由你来定目标。</translation>
    </message>
    <message>
        <source>Trumps are a suit that beats the rest: take ♠ or ♥ if your two hands hold eight, and otherwise NT, no trumps.</source>
        <translation>将牌能大过其他花色：两手合计有八张 ♠ 或 ♥ 就选它，否则选 NT（无将）。</translation>
    </message>
    <message>
        <source>Game needs more tricks than a part score and scores far more, so try it with 25 points.</source>
        <translation>成局比部分定约需要更多墩，得分也高得多，有 25 点就可以试试。</translation>
    </message>
    <message>
        <source>You lead first: a low card of your longest suit is a good start.</source>
        <translation>由你先出：从最长的花色里出一张小牌是个好开头。</translation>
    </message>
    <message>
        <source>Play the suit that was led if you can: its highest card wins the trick.</source>
        <translation>有领出的花色就必须跟：其中最大的牌赢得这一墩。</translation>
    </message>
    <message>
        <source>It is your partner&apos;s turn, so play from that hand.</source>
        <translation>轮到同伴那手牌了，请从那里出。</translation>
    </message>
    <message>
        <source>%1.</source>
        <comment>a sentence</comment>
        <translation>%1。</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <comment>a player and their cards</comment>
        <translation>%1：%2。</translation>
    </message>
    <message>
        <source>You call: %1</source>
        <translation>你的叫品：%1</translation>
    </message>
    <message>
        <source>%1 calls: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>The contract is %1.</source>
        <translation>定约：%1。</translation>
    </message>
    <message numerus="yes">
        <source>%1 of the last %n trick(s) claimed.</source>
        <translation>
            <numerusform>摊牌：余下 %n 墩中得 %1 墩。</numerusform>
        </translation>
    </message>
    <message>
        <source>Passed out</source>
        <translation>四家不叫</translation>
    </message>
    <message>
        <source>Nobody bid, so nobody scores.</source>
        <translation>没有人叫牌，双方都不得分。</translation>
    </message>
    <message>
        <source>Madang was built without the DDS library, so there is no Expert, review of the cards or count of tricks.</source>
        <translation>此版本构建时未包含 DDS 库，所以没有专家、出牌复盘和墩数计算。</translation>
    </message>
    <message>
        <source>You are declarer, so you also choose the cards of your partner&apos;s open hand, called dummy.</source>
        <translation>你是定约人，所以同伴摊开的牌（明手）也由你来出。</translation>
    </message>
    <message>
        <source>A trump is winning this trick, but you must still play the suit that was led.</source>
        <translation>这一墩目前是将牌最大，但你仍须跟出领出的花色。</translation>
    </message>
    <message>
        <source>Your turn to play</source>
        <translation>该你出牌</translation>
    </message>
    <message>
        <source>The coach&apos;s answer</source>
        <translation>教练的解答</translation>
    </message>
</context>
<context>
    <name>Players</name>
    <message>
        <source>Person</source>
        <translation>真人</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>简单</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>普通</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>困难</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>专家</translation>
    </message>
</context>
<context>
    <name>PrintOptions</name>
    <message>
        <source>&amp;Layout</source>
        <translation>版式(&amp;L)</translation>
    </message>
    <message>
        <source>Hand records, 18 to a page</source>
        <translation>牌型记录，每页 18 副</translation>
    </message>
    <message>
        <source>Large diagrams with auction and notes</source>
        <translation>带叫牌和备注的大图</translation>
    </message>
    <message>
        <source>Seat</source>
        <translation>方位</translation>
    </message>
    <message>
        <source>&amp;Red hearts and diamonds</source>
        <translation>红心和方块用红色(&amp;R)</translation>
    </message>
    <message>
        <source>Print the boards</source>
        <translation>打印牌局</translation>
    </message>
    <message>
        <source>&amp;Tricks with best play, and par</source>
        <translation>最佳墩数和最佳定约(&amp;T)</translation>
    </message>
    <message>
        <source>The boards are not numbered in order. The Edit menu can renumber them.</source>
        <translation>牌号没有按顺序排。可在“编辑”菜单里重新编号。</translation>
    </message>
    <message>
        <source>Hands for each seat</source>
        <translation>各家的手牌</translation>
    </message>
    <message>
        <source>“What do you bid?”, with answers</source>
        <translation>叫牌练习题及答案</translation>
    </message>
    <message>
        <source>All four</source>
        <translation>四家全部</translation>
    </message>
</context>
<context>
    <name>Printing</name>
    <message>
        <source>PDF files (*.pdf)</source>
        <translation>PDF 文件 (*.pdf)</translation>
    </message>
    <message>
        <source>The pages were sent to the printer.</source>
        <translation>已发送到打印机。</translation>
    </message>
    <message>
        <source>The printer did not take the pages.</source>
        <translation>未能发送到打印机。</translation>
    </message>
    <message>
        <source>No printer is set up on this computer. Save as PDF instead.</source>
        <translation>这台电脑没有设置打印机。请改为另存为 PDF。</translation>
    </message>
</context>
<context>
    <name>PupilPhone</name>
    <message>
        <source>What is the answer? Tap it if you have it.</source>
        <translation>答案是什么？卡上有就点一下。</translation>
    </message>
    <message>
        <source>Tap it if it is on your card.</source>
        <translation>卡上有就点一下。</translation>
    </message>
    <message>
        <source>Wait for the first call.</source>
        <translation>请等待开始。</translation>
    </message>
    <message>
        <source>Lines: %1 of %2</source>
        <translation>连线：%1 / %2</translation>
    </message>
    <message>
        <source>Bingo!</source>
        <translation>宾果！</translation>
    </message>
    <message>
        <source>Your card is right.</source>
        <translation>核对无误。</translation>
    </message>
    <message>
        <source>Your Bingo was heard. It is checked when the answer is shown.</source>
        <translation>你已喊出宾果，公布答案后就会核对。</translation>
    </message>
    <message>
        <source>You have won, and can play on.</source>
        <translation>你已获胜，还可以接着玩。</translation>
    </message>
    <message>
        <source>Not yet: what is crossed out has not been called.</source>
        <translation>还不行：划掉的那些还没叫到。</translation>
    </message>
    <message>
        <source>%1 · card %2</source>
        <translation>%1 · %2 号卡</translation>
    </message>
    <message>
        <source>When something on your card is called, tap it. Tap it again to take the mark off.</source>
        <translation>叫到你卡上有的，就点它。再点一次可以取消标记。</translation>
    </message>
    <message numerus="yes">
        <source>A line is a full row, column or diagonal. When you have %n line(s), press Bingo!</source>
        <translation>
            <numerusform>横、竖或斜着连满就是一条连线。有 %n 条连线时，就按“宾果！”</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>PupilsDialog</name>
    <message>
        <source>The class</source>
        <translation>学生名单</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>姓名</translation>
    </message>
    <message>
        <source>Card</source>
        <translation>卡号</translation>
    </message>
    <message>
        <source>How near</source>
        <translation>还差多少</translation>
    </message>
</context>
<context>
    <name>QuickGame</name>
    <message>
        <source>&amp;Quick game. Claims for each player:</source>
        <translation>快速对局(&amp;Q)，每人报点次数：</translation>
    </message>
    <message>
        <source>Claims for each player</source>
        <translation>每人报点次数</translation>
    </message>
</context>
<context>
    <name>RaceEntry</name>
    <message>
        <source>Flying Chess</source>
        <translation>骑士飞行棋</translation>
    </message>
    <message>
        <source>Press Space or click the die to roll. Point at a square to see what it does.</source>
        <translation>按空格键或点击骰子即可掷骰。鼠标指向格子可以查看效果。</translation>
    </message>
</context>
<context>
    <name>RacePanel</name>
    <message>
        <source>Die</source>
        <translation>骰子</translation>
    </message>
    <message>
        <source>Roll the die</source>
        <translation>掷骰子</translation>
    </message>
    <message>
        <source>Squares, in the order of play</source>
        <translation>所在格子（按先后顺序）</translation>
    </message>
    <message>
        <source>New game…</source>
        <translation>新游戏…</translation>
    </message>
    <message>
        <source>&amp;Roll the die</source>
        <translation>掷骰子(&amp;R)</translation>
    </message>
    <message>
        <source>Show the &amp;odds</source>
        <translation>显示胜率(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Hint</source>
        <translation>提示(&amp;H)</translation>
    </message>
    <message>
        <source>Roll for &amp;me, until there is a choice</source>
        <translation>自动掷骰，直到需要选择(&amp;M)</translation>
    </message>
</context>
<context>
    <name>RacePhone</name>
    <message>
        <source>Roll the die</source>
        <translation>掷骰子</translation>
    </message>
    <message>
        <source>Lucky wheel: pick whom to swap with or bomb.</source>
        <translation>幸运轮盘：选择要交换位置或轰炸的对手。</translation>
    </message>
    <message>
        <source>Flying Chess</source>
        <translation>骑士飞行棋</translation>
    </message>
    <message>
        <source>%1 · misses a turn</source>
        <translation>%1 · 暂停一轮</translation>
    </message>
    <message>
        <source>Roll the die, and move that far. The first to reach 99 wins.</source>
        <translation>掷骰子，掷几就走几格。先到 99 的人获胜。</translation>
    </message>
    <message>
        <source>Land on someone, and they go back 6. A mine sends you back 6, a tunnel takes you forward 10, and a pause costs you a turn.</source>
        <translation>踩到别人，对方后退 6 格。地雷让你后退 6 格，隧道让你前进 10 格，暂停让你停一轮。</translation>
    </message>
    <message>
        <source>At the lucky wheel, swap places with someone or bomb them back 6.</source>
        <translation>到了幸运轮盘，可以和别人交换位置，或者把对方炸退 6 格。</translation>
    </message>
    <message>
        <source>At the lucky wheel, swap places with someone or bomb them back to the start.</source>
        <translation>到了幸运轮盘，可以和别人交换位置，或者把对方炸回起点。</translation>
    </message>
    <message>
        <source>You will miss your next turn.</source>
        <translation>你下一轮要暂停。</translation>
    </message>
    <message numerus="yes">
        <source>%n square(s) to go.</source>
        <translation>
            <numerusform>还差 %n 格到终点。</numerusform>
        </translation>
    </message>
    <message>
        <source>You rolled</source>
        <translation>你掷出</translation>
    </message>
    <message>
        <source>%1 rolled</source>
        <translation>%1掷出</translation>
    </message>
    <message>
        <source>The squares ahead</source>
        <translation>前面的格子</translation>
    </message>
    <message>
        <source>Pick one</source>
        <translation>选一个</translation>
    </message>
    <message>
        <source>Wheel</source>
        <comment>on a small chip</comment>
        <translation>轮盘</translation>
    </message>
    <message>
        <source>Pause</source>
        <comment>on a small chip</comment>
        <translation>暂停</translation>
    </message>
    <message>
        <source>Finish</source>
        <comment>on a small chip</comment>
        <translation>终点</translation>
    </message>
</context>
<context>
    <name>RaceWords</name>
    <message>
        <source>Lucky wheel</source>
        <translation>幸运轮盘</translation>
    </message>
    <message>
        <source>Mine</source>
        <translation>地雷</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>暂停</translation>
    </message>
    <message>
        <source>Time tunnel</source>
        <translation>时空隧道</translation>
    </message>
    <message>
        <source>Swap or bomb</source>
        <translation>交换或轰炸</translation>
    </message>
    <message>
        <source>Back 6</source>
        <translation>后退 6 格</translation>
    </message>
    <message>
        <source>Miss a turn</source>
        <translation>停一回合</translation>
    </message>
    <message>
        <source>Forward 10</source>
        <translation>前进 10 格</translation>
    </message>
    <message>
        <source>Start. Nobody is sent back from here.</source>
        <translation>起点。在这里不会被踩。</translation>
    </message>
    <message>
        <source>Finish. The first to get here wins.</source>
        <translation>终点。先到者获胜。</translation>
    </message>
    <message>
        <source>Square %1</source>
        <translation>第 %1 格</translation>
    </message>
    <message>
        <source>Square %1 · %2: %3</source>
        <translation>第 %1 格 · %2：%3</translation>
    </message>
    <message>
        <source>You roll %1 and go to %2.</source>
        <translation>你掷出 %1，走到第 %2 格。</translation>
    </message>
    <message>
        <source>%1 rolls %2 and goes to %3.</source>
        <translation>%1掷出 %2，走到第 %3 格。</translation>
    </message>
    <message>
        <source>You hit a mine: back to %1.</source>
        <translation>你踩到地雷，退到第 %1 格。</translation>
    </message>
    <message>
        <source>%1 hits a mine: back to %2.</source>
        <translation>%1踩到地雷，退到第 %2 格。</translation>
    </message>
    <message>
        <source>You take the tunnel to %1.</source>
        <translation>你穿过时空隧道，到第 %1 格。</translation>
    </message>
    <message>
        <source>%1 takes the tunnel to %2.</source>
        <translation>%1穿过时空隧道，到第 %2 格。</translation>
    </message>
    <message>
        <source>You must miss a turn.</source>
        <translation>你要暂停一回合。</translation>
    </message>
    <message>
        <source>%1 must miss a turn.</source>
        <translation>%1要暂停一回合。</translation>
    </message>
    <message>
        <source>You reach the lucky wheel.</source>
        <translation>你来到幸运轮盘。</translation>
    </message>
    <message>
        <source>%1 reaches the lucky wheel.</source>
        <translation>%1来到幸运轮盘。</translation>
    </message>
    <message>
        <source>You swap places with %1.</source>
        <translation>你与%1交换位置。</translation>
    </message>
    <message>
        <source>%1 swaps places with %2.</source>
        <translation>%1与%2交换位置。</translation>
    </message>
    <message>
        <source>You bomb %1 back to %2.</source>
        <translation>你把%1炸回第 %2 格。</translation>
    </message>
    <message>
        <source>%1 bombs %2 back to %3.</source>
        <translation>%1把%2炸回第 %3 格。</translation>
    </message>
    <message>
        <source>You sit this turn out.</source>
        <translation>你本回合暂停。</translation>
    </message>
    <message>
        <source>%1 sits this turn out.</source>
        <translation>%1本回合暂停。</translation>
    </message>
    <message>
        <source>You are bumped back to %1.</source>
        <translation>你被踩到，退回第 %1 格。</translation>
    </message>
    <message>
        <source>%1 is bumped back to %2.</source>
        <translation>%1被踩到，退回第 %2 格。</translation>
    </message>
    <message>
        <source>Bomb %1</source>
        <translation>轰炸%1</translation>
    </message>
    <message numerus="yes">
        <source>The lead changed %n time(s)</source>
        <translation>
            <numerusform>反超 %n 次</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n bomb(s)</source>
        <translation>
            <numerusform>轰炸 %n 次</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n swap(s)</source>
        <translation>
            <numerusform>交换位置 %n 次</numerusform>
        </translation>
    </message>
    <message>
        <source>Swap with %1</source>
        <translation>和%1换位置</translation>
    </message>
    <message numerus="yes">
        <source>Swap with %1: you gain %n square(s), and they lose as many.</source>
        <translation>
            <numerusform>和%1换位置：你前进 %n 格，对方后退同样多。</numerusform>
        </translation>
    </message>
    <message>
        <source>Swap with %1: square %2 has the better road ahead.</source>
        <translation>和%1换位置：第 %2 格前面的路更好。</translation>
    </message>
    <message>
        <source>Bomb %1. They are on 0, so nothing happens, but you have to choose something.</source>
        <translation>轰炸%1。对方已经在第 0 格，什么也不会发生，但你必须选一个。</translation>
    </message>
    <message numerus="yes">
        <source>Bomb %1: they lose %n square(s).</source>
        <translation>
            <numerusform>轰炸%1：对方后退 %n 格。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A swap would send you back %n square(s).</source>
        <translation>
            <numerusform>换位置会让你后退 %n 格。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A swap would gain you only %n square(s).</source>
        <translation>
            <numerusform>换位置只能让你前进 %n 格。</numerusform>
        </translation>
    </message>
    <message>
        <source>Your chance to win is then %1%, and otherwise %2%.</source>
        <translation>这样你的胜率是 %1%，否则是 %2%。</translation>
    </message>
</context>
<context>
    <name>RandomDialog</name>
    <message>
        <source>Random puzzle</source>
        <translation>随机关卡</translation>
    </message>
    <message>
        <source>&amp;Difficulty</source>
        <translation>难度(&amp;D)</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>宽</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>高</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>进度</translation>
    </message>
</context>
<context>
    <name>ReadingForm</name>
    <message>
        <source>&amp;Separator</source>
        <translation>分隔符(&amp;S)</translation>
    </message>
    <message>
        <source>First &amp;row</source>
        <translation>起始行(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Words</source>
        <translation>词语(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Clues</source>
        <translation>题目(&amp;C)</translation>
    </message>
</context>
<context>
    <name>Recipes</name>
    <message>
        <source>Stayman</source>
        <translation>斯台曼</translation>
    </message>
    <message>
        <source>Transfers</source>
        <translation>转移叫</translation>
    </message>
    <message>
        <source>A major-suit game</source>
        <translation>高花成局</translation>
    </message>
    <message>
        <source>3NT</source>
        <translation>3NT</translation>
    </message>
    <message>
        <source>A slam</source>
        <translation>满贯</translation>
    </message>
    <message>
        <source>Any hand</source>
        <translation>任意</translation>
    </message>
    <message>
        <source>1NT opening</source>
        <translation>1NT 开叫</translation>
    </message>
    <message>
        <source>Weak 1NT opening</source>
        <translation>弱 1NT 开叫</translation>
    </message>
    <message>
        <source>2NT opening</source>
        <translation>2NT 开叫</translation>
    </message>
    <message>
        <source>Strong 2♣</source>
        <translation>强 2♣</translation>
    </message>
    <message>
        <source>1♠ opening</source>
        <translation>1♠ 开叫</translation>
    </message>
    <message>
        <source>1♥ opening</source>
        <translation>1♥ 开叫</translation>
    </message>
    <message>
        <source>Weak 2♠</source>
        <translation>弱 2♠</translation>
    </message>
    <message>
        <source>Weak 2♥</source>
        <translation>弱 2♥</translation>
    </message>
    <message>
        <source>Weak 2♦</source>
        <translation>弱 2♦</translation>
    </message>
    <message>
        <source>Weak two</source>
        <translation>弱二开叫</translation>
    </message>
    <message>
        <source>Pre-empt</source>
        <translation>阻击叫</translation>
    </message>
</context>
<context>
    <name>RecordCard</name>
    <message>
        <source>Played</source>
        <translation>局数</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>胜</translation>
    </message>
    <message>
        <source>Best streak</source>
        <translation>最长连胜</translation>
    </message>
    <message>
        <source>Wins against the computer</source>
        <translation>战胜电脑的次数</translation>
    </message>
    <message numerus="yes">
        <source>%n win(s) in a row now</source>
        <translation>
            <numerusform>目前 %n 连胜</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n draw(s)</source>
        <translation>
            <numerusform>平局 %n 次</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n game(s) with a hint or an undo</source>
        <translation>
            <numerusform>%n 局用过提示或撤销</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n game(s) among people</source>
        <translation>
            <numerusform>真人对战 %n 局</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ReviewBox</name>
    <message>
        <source>‹ Previous</source>
        <translation>‹ 上一步</translation>
    </message>
    <message>
        <source>Next ›</source>
        <translation>下一步 ›</translation>
    </message>
    <message>
        <source>Who wins with best play</source>
        <translation>都叫对时谁会赢</translation>
    </message>
    <message>
        <source>Try again from here</source>
        <translation>从这里再试一次</translation>
    </message>
    <message>
        <source>Close the review</source>
        <translation>结束复盘</translation>
    </message>
</context>
<context>
    <name>SaveFile</name>
    <message>
        <source>A save was damaged, so it was not used. It is kept as %1</source>
        <translation>有一个存档已损坏，未能载入。原文件保留在 %1</translation>
    </message>
    <message>
        <source>A save comes from a newer Madang, so it was not used. It is kept as %1</source>
        <translation>有一个存档来自更新的版本，未能载入。原文件保留在 %1</translation>
    </message>
    <message>
        <source>A save could not be read, so it was not used. It is kept as %1</source>
        <translation>有一个存档无法读取，未能载入。原文件保留在 %1</translation>
    </message>
    <message>
        <source>A save cannot be read just now, so it is left as it is. Start Madang again to use it: %1</source>
        <translation>暂时无法读取存档，已保持原样。重新启动 Madang 即可使用：%1</translation>
    </message>
</context>
<context>
    <name>SaveLosses</name>
    <message>
        <source>That file is a match. Madang keeps one room of it, and the other room would be lost.</source>
        <translation>那是一场队式赛的文件。Madang 只保留其中一室，另一室的记录会丢失。</translation>
    </message>
    <message>
        <source>That file holds scores, other tags or other things that Madang does not keep.</source>
        <translation>那个文件里有得分、其他标签等 Madang 不保留的内容。</translation>
    </message>
    <message>
        <source>That file holds tables and par, and not all of these boards have been analysed.</source>
        <translation>该文件含有分析表和最佳定约，而这些牌还没有全部分析完。</translation>
    </message>
</context>
<context>
    <name>ScoreWords</name>
    <message numerus="yes">
        <source>%n trick(s) short × %1</source>
        <translation>
            <numerusform>宕 %n 墩 × %1</numerusform>
        </translation>
    </message>
    <message>
        <source>To the defenders</source>
        <translation>防守方得分</translation>
    </message>
    <message numerus="yes">
        <source>%n trick(s) past six × %1</source>
        <translation>
            <numerusform>六墩之外 %n 墩 × %1</numerusform>
        </translation>
    </message>
    <message>
        <source>More for no-trumps</source>
        <translation>无将加分</translation>
    </message>
    <message numerus="yes">
        <source>%n extra trick(s) × %1</source>
        <translation>
            <numerusform>超 %n 墩 × %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Part-score bonus</source>
        <translation>部分定约奖分</translation>
    </message>
    <message>
        <source>Game bonus, vulnerable</source>
        <translation>成局奖分（有局）</translation>
    </message>
    <message>
        <source>Game bonus</source>
        <translation>成局奖分</translation>
    </message>
    <message>
        <source>Slam bonus</source>
        <translation>满贯奖分</translation>
    </message>
    <message>
        <source>For making it doubled</source>
        <translation>完成加倍定约奖分</translation>
    </message>
    <message>
        <source>To declarer&apos;s side</source>
        <translation>定约方得分</translation>
    </message>
    <message>
        <source>Passed out</source>
        <translation>四家不叫</translation>
    </message>
    <message numerus="yes">
        <source>%1 IMP(s)</source>
        <translation>
            <numerusform>%1 IMP</numerusform>
        </translation>
    </message>
    <message>
        <source>Match · board %1 of %2</source>
        <translation>队式赛 · 第 %1/%2 副</translation>
    </message>
    <message>
        <source>The other table is still playing.</source>
        <translation>另一桌还在打。</translation>
    </message>
    <message>
        <source>The match is drawn</source>
        <translation>比赛打平</translation>
    </message>
    <message numerus="yes">
        <source>North–South won the match by %n IMP(s)</source>
        <translation>
            <numerusform>南北方以 %n IMP 获胜</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>East–West won the match by %n IMP(s)</source>
        <translation>
            <numerusform>东西方以 %n IMP 获胜</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You won the match by %n IMP(s)!</source>
        <translation>
            <numerusform>你以 %n IMP 赢得比赛！</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You lost the match by %n IMP(s)</source>
        <translation>
            <numerusform>你以 %n IMP 输掉比赛</numerusform>
        </translation>
    </message>
    <message>
        <source>Good calls: %1 of %2</source>
        <translation>%2 次中叫对 %1 次</translation>
    </message>
    <message numerus="yes">
        <source>Total after %n deal(s): %1</source>
        <translation>
            <numerusform>%n 副累计：%1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>North–South after %n deal(s): %1</source>
        <translation>
            <numerusform>%n 副后南北方合计：%1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n short, doubled × %1</source>
        <translation>
            <numerusform>加倍宕 %n 墩 × %1</numerusform>
        </translation>
    </message>
    <message>
        <source>At the other table the same cards scored %1 (%2). The difference of %3 is worth %4.</source>
        <translation>另一桌持同样的牌得 %1（%2）。分差 %3，折合 %4。</translation>
    </message>
</context>
<context>
    <name>SeatRow</name>
    <message>
        <source>Who plays this seat</source>
        <translation>这个座位由谁来玩</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>姓名</translation>
    </message>
</context>
<context>
    <name>SeatedPlayers</name>
    <message>
        <source>you</source>
        <translation>你</translation>
    </message>
    <message>
        <source>Your turn</source>
        <translation>轮到你了</translation>
    </message>
    <message>
        <source>%1&apos;s turn</source>
        <translation>轮到%1</translation>
    </message>
    <message>
        <source>You won!</source>
        <translation>你赢了！</translation>
    </message>
    <message>
        <source>%1 won!</source>
        <translation>%1赢了！</translation>
    </message>
    <message>
        <source>You</source>
        <translation>你</translation>
    </message>
    <message>
        <source>Player %1</source>
        <translation>玩家 %1</translation>
    </message>
    <message>
        <source>Tied for first place</source>
        <translation>并列第一</translation>
    </message>
</context>
<context>
    <name>Sentences</name>
    <message>
        <source>%1 %2</source>
        <comment>two sentences</comment>
        <translation>%1%2</translation>
    </message>
</context>
<context>
    <name>SetChartDialog</name>
    <message>
        <source>Chart of the set</source>
        <translation>本组牌统计图</translation>
    </message>
    <message>
        <source>High-card points of each hand</source>
        <translation>每手牌的大牌点</translation>
    </message>
    <message>
        <source>Length of each suit</source>
        <translation>每门花色的张数</translation>
    </message>
    <message>
        <source>Bars show this set. Dots show the exact odds for a deal with no conditions.</source>
        <translation>柱形表示本组牌的实际分布，圆点表示随机发牌的理论概率。</translation>
    </message>
</context>
<context>
    <name>SetOutput</name>
    <message>
        <source>Analyse the boards first?</source>
        <translation>要先分析这些牌吗？</translation>
    </message>
    <message>
        <source>Only boards that have been analysed get a table and par.</source>
        <translation>只有分析过的牌才会附上墩数表和最佳定约。</translation>
    </message>
    <message>
        <source>&amp;Analyse first</source>
        <translation>先分析(&amp;A)</translation>
    </message>
    <message>
        <source>Go on &amp;without</source>
        <translation>不分析，继续(&amp;W)</translation>
    </message>
    <message>
        <source>Duplimate files (*.dlm)</source>
        <translation>Duplimate 文件 (*.dlm)</translation>
    </message>
</context>
<context>
    <name>SetWords</name>
    <message>
        <source>Pasted in</source>
        <translation>粘贴而来</translation>
    </message>
    <message>
        <source>From a file</source>
        <translation>来自文件</translation>
    </message>
    <message>
        <source>From “%1”</source>
        <translation>来自“%1”</translation>
    </message>
    <message>
        <source>Dealt from a seed</source>
        <translation>按种子发的牌</translation>
    </message>
    <message>
        <source>Dealt at random</source>
        <translation>随机发的牌</translation>
    </message>
    <message>
        <source>Dealt to your conditions</source>
        <translation>按你的条件发的牌</translation>
    </message>
    <message>
        <source>Seed %1.</source>
        <translation>种子 %1。</translation>
    </message>
    <message numerus="yes">
        <source>Turned %n seat(s) clockwise.</source>
        <translation>
            <numerusform>已顺时针转了 %n 个座位。</numerusform>
        </translation>
    </message>
    <message>
        <source>Cards have been swapped since.</source>
        <translation>之后换过牌。</translation>
    </message>
    <message>
        <source>Best for both sides (par): nobody bids.</source>
        <translation>双方的最佳结果：都不叫。</translation>
    </message>
    <message numerus="yes">
        <source>Best for both sides (par): %2 would play %1, be doubled, finish %n trick(s) short and lose %3 points.</source>
        <translation>
            <numerusform>双方的最佳结果：%2打 %1 被加倍，宕 %n 墩，失 %3 分。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Best for both sides (par): %1 by %2, with %n extra trick(s), for %3.</source>
        <translation>
            <numerusform>双方的最佳结果：%2打 %1，超 %n 墩，得 %3 分。</numerusform>
        </translation>
    </message>
    <message>
        <source>Best for both sides (par): %1 by %2, just made, for %3.</source>
        <translation>双方的最佳结果：%2打 %1，正好完成，得 %3 分。</translation>
    </message>
    <message>
        <source>Bridge</source>
        <translation>桥牌</translation>
    </message>
    <message>
        <source>%1 · not saved</source>
        <translation>%1 · 未保存</translation>
    </message>
    <message>
        <source>Board %1 of %2</source>
        <translation>第 %1 副，共 %2 副</translation>
    </message>
    <message>
        <source>The analysis shows once all four hands are face up.</source>
        <translation>四手牌都翻开后才显示分析。</translation>
    </message>
    <message>
        <source>Welcome to the table</source>
        <translation>欢迎入座</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <comment>a lesson and the seat that opens</comment>
        <translation>%1，%2家</translation>
    </message>
</context>
<context>
    <name>ShareDialog</name>
    <message>
        <source>Share</source>
        <translation>分享</translation>
    </message>
    <message>
        <source>&amp;Web page</source>
        <translation>网页(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Text</source>
        <translation>文本(&amp;T)</translation>
    </message>
    <message>
        <source>P&amp;icture</source>
        <translation>图片(&amp;I)</translation>
    </message>
    <message>
        <source>Wor&amp;ksheet</source>
        <translation>练习纸(&amp;K)</translation>
    </message>
    <message>
        <source>&amp;All maps</source>
        <translation>所有地图(&amp;A)</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>预览</translation>
    </message>
    <message>
        <source>&amp;Copy picture</source>
        <translation>复制图片(&amp;C)</translation>
    </message>
</context>
<context>
    <name>Sharing</name>
    <message>
        <source>The map was copied as text.</source>
        <translation>地图已复制为文本。</translation>
    </message>
    <message>
        <source>The share code was copied. A friend can paste it into Tilt.</source>
        <translation>分享码已复制，朋友把它粘贴到倾斜迷宫就能玩。</translation>
    </message>
    <message numerus="yes">
        <source>Copied %n map(s). A friend can paste the text into Tilt.</source>
        <translation>
            <numerusform>已复制 %n 张地图，朋友把它粘贴到倾斜迷宫就能玩。</numerusform>
        </translation>
    </message>
    <message>
        <source>The map was copied as a picture.</source>
        <translation>地图已复制为图片。</translation>
    </message>
    <message>
        <source>PNG pictures (*.png)</source>
        <translation>PNG 图片 (*.png)</translation>
    </message>
    <message>
        <source>SVG drawings (*.svg)</source>
        <translation>SVG 矢量图 (*.svg)</translation>
    </message>
    <message>
        <source>Tilt puzzles</source>
        <translation>倾斜迷宫练习</translation>
    </message>
    <message>
        <source>Web pages (*.html)</source>
        <translation>网页 (*.html)</translation>
    </message>
</context>
<context>
    <name>SheetOptions</name>
    <message>
        <source>&amp;Cards on a page</source>
        <translation>每页卡片数(&amp;C)</translation>
    </message>
    <message>
        <source>One</source>
        <translation>1 张</translation>
    </message>
    <message>
        <source>Two</source>
        <translation>2 张</translation>
    </message>
    <message>
        <source>Four</source>
        <translation>4 张</translation>
    </message>
    <message>
        <source>&amp;Empty cards, for pupils to fill in from the list</source>
        <translation>空白卡，让学生照词表填写(&amp;E)</translation>
    </message>
    <message>
        <source>Add a call &amp;sheet for me</source>
        <translation>附上主持人用表(&amp;S)</translation>
    </message>
</context>
<context>
    <name>ShortcutsDialog</name>
    <message>
        <source>Keyboard shortcuts</source>
        <translation>快捷键</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>操作</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>按键</translation>
    </message>
</context>
<context>
    <name>SkippedBoards</name>
    <message>
        <source>List all…</source>
        <translation>查看全部…</translation>
    </message>
    <message numerus="yes">
        <source>%n more warning(s).</source>
        <translation>
            <numerusform>还有 %n 条警告。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>SkippedDialog</name>
    <message>
        <source>What was left out</source>
        <translation>略去的内容</translation>
    </message>
</context>
<context>
    <name>Spotlight</name>
    <message>
        <source>Bingo!</source>
        <translation>宾果！</translation>
    </message>
</context>
<context>
    <name>StatisticsDialog</name>
    <message>
        <source>Statistics</source>
        <translation>统计</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>游戏</translation>
    </message>
    <message>
        <source>&amp;Reset…</source>
        <translation>重置(&amp;R)…</translation>
    </message>
</context>
<context>
    <name>TableDialog</name>
    <message>
        <source>New game</source>
        <translation>新游戏</translation>
    </message>
    <message>
        <source>&amp;Players</source>
        <translation>人数(&amp;P)</translation>
    </message>
    <message>
        <source>The order of play is drawn at random.</source>
        <translation>先后顺序随机决定。</translation>
    </message>
</context>
<context>
    <name>TableDisplay</name>
    <message>
        <source>Since your last turn</source>
        <translation>你上次行动之后</translation>
    </message>
    <message>
        <source>Just now</source>
        <translation>刚才</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>再玩一局</translation>
    </message>
    <message>
        <source>You are watching. If there is a seat in the next game, it is yours.</source>
        <translation>你正在观战。下一局有空位就轮到你。</translation>
    </message>
    <message>
        <source>One moment…</source>
        <translation>稍等…</translation>
    </message>
</context>
<context>
    <name>TableOptions</name>
    <message>
        <source>&amp;First call</source>
        <translation>先叫的一方(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Cards</source>
        <translation>宾果卡(&amp;C)</translation>
    </message>
    <message>
        <source>Face up</source>
        <translation>公开</translation>
    </message>
    <message>
        <source>Hidden</source>
        <translation>隐藏</translation>
    </message>
    <message>
        <source>Call out how many lines everyone has</source>
        <translation>报出每个人的连线数</translation>
    </message>
    <message>
        <source>With hidden cards, you see only your own until the end.</source>
        <translation>卡片隐藏时，结束前只能看到自己的卡。</translation>
    </message>
</context>
<context>
    <name>TiltAdvice</name>
    <message>
        <source>Drag the board, or use the arrow keys. Slide the red into the hole!</source>
        <translation>拖动棋盘或按方向键，让红棋子滑进洞里吧！</translation>
    </message>
    <message>
        <source>A wall stops a piece. Use it to line the red up with the hole.</source>
        <translation>墙壁会挡住棋子。用它让红棋子对准洞口。</translation>
    </message>
    <message>
        <source>A green stops a piece too. But it must never fall in the hole.</source>
        <translation>绿棋子也能挡住棋子，但它绝不能掉进洞里。</translation>
    </message>
    <message>
        <source>All the reds slide at once, and every one of them must drop.</source>
        <translation>红棋子会一起滑动，每一枚都要掉进洞里。</translation>
    </message>
    <message>
        <source>Don&apos;t let the green follow the red in. Split them up first.</source>
        <translation>别让绿棋子跟着掉进去，先把它们分开。</translation>
    </message>
    <message>
        <source>This map cannot be won.</source>
        <translation>这张地图无解。</translation>
    </message>
    <message>
        <source>No way to win.</source>
        <translation>无法过关了。</translation>
    </message>
    <message>
        <source>No way to win from here.</source>
        <translation>从这里已经无法过关。</translation>
    </message>
    <message>
        <source>Go back</source>
        <translation>退回</translation>
    </message>
    <message>
        <source>This map is too large to solve.</source>
        <translation>这张地图太复杂，算不出解法。</translation>
    </message>
    <message>
        <source>Looking for a solution…</source>
        <translation>正在寻找解法…</translation>
    </message>
    <message>
        <source>Watch how it is done.</source>
        <translation>看看是怎么解的。</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message numerus="yes">
        <source>Hint: %1, with %n move(s) to go.</source>
        <translation>
            <numerusform>提示：%1，还需 %n 步。</numerusform>
        </translation>
    </message>
    <message>
        <source>With a hint, this level&apos;s stars will be hollow.</source>
        <translation>用了提示，这一关的星星会是空心的。</translation>
    </message>
    <message>
        <source>Show the hint</source>
        <translation>显示提示</translation>
    </message>
</context>
<context>
    <name>TiltEntry</name>
    <message>
        <source>Tilt</source>
        <translation>倾斜迷宫</translation>
    </message>
    <message>
        <source>Tilt with the arrow keys, or drag the board. F1 explains the rules.</source>
        <translation>按方向键或拖动棋盘来倾斜。按 F1 查看规则。</translation>
    </message>
    <message>
        <source>Solved</source>
        <translation>已过关</translation>
    </message>
    <message>
        <source>Stars</source>
        <translation>星数</translation>
    </message>
    <message>
        <source>Best streak</source>
        <translation>最多连续过关</translation>
    </message>
    <message>
        <source>Stars in each pack</source>
        <translation>各关卡包的星星</translation>
    </message>
    <message numerus="yes">
        <source>And %n puzzle(s) of the day</source>
        <translation>
            <numerusform>另有每日谜题 %n 道</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>TiltPanel</name>
    <message>
        <source>Moves</source>
        <translation>步数</translation>
    </message>
    <message>
        <source>Back to editor</source>
        <translation>返回编辑器</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>关卡</translation>
    </message>
    <message>
        <source>&amp;Restart</source>
        <translation>重新开始(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Next level</source>
        <translation>下一关(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Previous level</source>
        <translation>上一关(&amp;P)</translation>
    </message>
    <message>
        <source>Enter as n&amp;umbers…</source>
        <translation>用数字输入(&amp;U)…</translation>
    </message>
    <message>
        <source>&amp;Edit a copy</source>
        <translation>编辑副本(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Back to editor</source>
        <translation>返回编辑器(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Copy map</source>
        <translation>复制地图(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Paste and play a map</source>
        <translation>粘贴地图并开始(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Hint</source>
        <translation>提示(&amp;H)</translation>
    </message>
    <message>
        <source>Show &amp;solution</source>
        <translation>演示解法(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Go back to the last winnable position</source>
        <translation>退回到最近一个有解的局面(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Warn when it cannot be won</source>
        <translation>无解时提醒我(&amp;W)</translation>
    </message>
    <message>
        <source>Random pu&amp;zzle…</source>
        <translation>随机关卡(&amp;Z)…</translation>
    </message>
    <message>
        <source>Levels solved in this pack</source>
        <translation>本关卡包已过的关</translation>
    </message>
    <message>
        <source>All levels</source>
        <translation>全部关卡</translation>
    </message>
    <message>
        <source>All &amp;levels</source>
        <translation>全部关卡(&amp;L)</translation>
    </message>
    <message>
        <source>T&amp;oday&apos;s puzzle</source>
        <translation>今日谜题(&amp;O)</translation>
    </message>
    <message>
        <source>C&amp;alendar…</source>
        <translation>日历(&amp;A)…</translation>
    </message>
    <message>
        <source>Copy result</source>
        <translation>复制成绩</translation>
    </message>
</context>
<context>
    <name>TiltWords</name>
    <message>
        <source>Up</source>
        <translation>向上</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>向下</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>向左</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>向右</translation>
    </message>
    <message>
        <source>%1. %2: a green fell in</source>
        <translation>%1. %2：绿棋子掉进了洞里</translation>
    </message>
    <message numerus="yes">
        <source>%1. %2: %n red(s) dropped</source>
        <translation>
            <numerusform>%1. %2：%n 枚红棋子入洞</numerusform>
        </translation>
    </message>
    <message>
        <source>A green fell in after the last red.</source>
        <translation>绿棋子跟着最后一枚红棋子掉进了洞里。</translation>
    </message>
    <message>
        <source>A green fell in before the last red.</source>
        <translation>绿棋子比最后一枚红棋子先掉进了洞里。</translation>
    </message>
    <message>
        <source>A green fell in. Greens must stay on the board.</source>
        <translation>绿棋子掉进了洞里。绿棋子必须留在棋盘上。</translation>
    </message>
    <message numerus="yes">
        <source>%n star(s), with hints</source>
        <translation>
            <numerusform>%n 颗星，用了提示</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n star(s)</source>
        <translation>
            <numerusform>%n 颗星</numerusform>
        </translation>
    </message>
    <message>
        <source>No hole</source>
        <translation>没有洞</translation>
    </message>
    <message>
        <source>No red</source>
        <translation>没有红棋子</translation>
    </message>
    <message>
        <source>Too many holes</source>
        <translation>洞太多</translation>
    </message>
    <message>
        <source>Cannot be won</source>
        <translation>无解</translation>
    </message>
    <message numerus="yes">
        <source>%n move(s)</source>
        <translation>
            <numerusform>%n 步</numerusform>
        </translation>
    </message>
    <message>
        <source>Drop every red. Keep every green.</source>
        <translation>红棋子全部入洞，绿棋子全部留下。</translation>
    </message>
    <message>
        <source>Drop every red in the hole.</source>
        <translation>让红棋子全部掉进洞里。</translation>
    </message>
    <message>
        <source>At most %1</source>
        <translation>最多 %1 步</translation>
    </message>
    <message numerus="yes">
        <source>Madang Tilt %1: %n move(s), with hints %2</source>
        <translation>
            <numerusform>Madang 倾斜迷宫 %1：%n 步，用了提示 %2</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Madang Tilt %1: %n move(s) %2</source>
        <translation>
            <numerusform>Madang 倾斜迷宫 %1：%n 步 %2</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Track</name>
    <message>
        <source>Start</source>
        <translation>起点</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>终点</translation>
    </message>
</context>
<context>
    <name>UndoActions</name>
    <message>
        <source>&amp;Undo new game</source>
        <translation>撤销新游戏(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <comment>a move</comment>
        <translation>撤销(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <comment>an edit</comment>
        <translation>撤销(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Redo new game</source>
        <translation>重做新游戏(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>重做(&amp;R)</translation>
    </message>
</context>
<context>
    <name>UndoNotice</name>
    <message>
        <source>Undo</source>
        <comment>an edit</comment>
        <translation>撤销</translation>
    </message>
</context>
<context>
    <name>WebPage</name>
    <message>
        <source>Language</source>
        <translation>语言</translation>
    </message>
    <message>
        <source>All levels</source>
        <translation>全部关卡</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>第 %1 关</translation>
    </message>
    <message>
        <source>Swipe to tilt. Drop every red in the hole, and keep every green.</source>
        <translation>滑动来倾斜。让红棋子全部入洞，留下所有绿棋子。</translation>
    </message>
    <message>
        <source>Moves: %1</source>
        <translation>步数：%1</translation>
    </message>
    <message>
        <source>Shortest: %1</source>
        <translation>最少：%1</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>重新开始</translation>
    </message>
    <message>
        <source>Next level</source>
        <translation>下一关</translation>
    </message>
    <message>
        <source>Solved!</source>
        <translation>过关！</translation>
    </message>
    <message>
        <source>You have solved them all!</source>
        <translation>全部过关！</translation>
    </message>
    <message>
        <source>Undo</source>
        <comment>a move</comment>
        <translation>撤销</translation>
    </message>
</context>
<context>
    <name>WordList</name>
    <message>
        <source>A word list may be at most 1 MiB.</source>
        <translation>词表不能超过 1 MiB。</translation>
    </message>
    <message>
        <source>Line %1: A list holds at most %L2 words.</source>
        <translation>第 %1 行：词表最多 %L2 个词。</translation>
    </message>
    <message>
        <source>Line %1: A word may have at most %2 characters.</source>
        <translation>第 %1 行：一个词最多 %2 个字符。</translation>
    </message>
    <message>
        <source>Line %1: A clue may have at most %2 characters.</source>
        <translation>第 %1 行：题目最多 %2 个字符。</translation>
    </message>
    <message>
        <source>Line %1: This clue has no word before it.</source>
        <translation>第 %1 行：这道题目前面没有词。</translation>
    </message>
    <message>
        <source>Line %1: A quotation mark is out of place, or never closed.</source>
        <translation>第 %1 行：引号位置不对，或者没有闭合。</translation>
    </message>
    <message>
        <source>Line %1: This line seems to be parted by “%2”, but the list is not. Part every line in the same way.</source>
        <translation>第 %1 行：这一行似乎用“%2”分隔，与词表的分隔符不同。请每行都用同一种分隔符。</translation>
    </message>
    <message>
        <source>The list does not have the column that was chosen for the words.</source>
        <translation>词表中没有所选的词语列。</translation>
    </message>
    <message>
        <source>Line %1 has a cell in quotation marks. This Madang was built without libcsv, and cannot read those.</source>
        <translation>第 %1 行有带引号的单元格。此版本构建时未包含 libcsv，无法读取。</translation>
    </message>
</context>
<context>
    <name>WordListDialog</name>
    <message>
        <source>Word list</source>
        <translation>词表</translation>
    </message>
    <message>
        <source>&amp;Open a file…</source>
        <translation>打开文件(&amp;O)…</translation>
    </message>
    <message>
        <source>Animals</source>
        <translation>动物</translation>
    </message>
    <message>
        <source>Fruit</source>
        <translation>水果</translation>
    </message>
    <message>
        <source>Times tables</source>
        <translation>乘法口诀</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>预览</translation>
    </message>
    <message>
        <source>Type or paste a word on each line, or cells from a spreadsheet. A clue may follow its word, as in “owl - a night bird”.</source>
        <translation>每行输入一个词语，或粘贴电子表格中的单元格。词语后面可以加题目，如“猫头鹰 - 夜里活动的鸟”。</translation>
    </message>
</context>
<context>
    <name>WorkInHand</name>
    <message>
        <source>Page %1 of %2</source>
        <translation>第 %1 页，共 %2 页</translation>
    </message>
    <message>
        <source>Working on the file…</source>
        <translation>正在处理文件…</translation>
    </message>
    <message>
        <source>Dealing…</source>
        <translation>正在发牌…</translation>
    </message>
    <message>
        <source>Such deals are rare: %1 of %2 found in %3 s</source>
        <translation>这种牌很少见：%3 秒找到 %1 副，共需 %2 副</translation>
    </message>
    <message>
        <source>Analysed %1 of %2</source>
        <translation>已分析 %1 副，共 %2 副</translation>
    </message>
    <message>
        <source>Analysing before saving or printing: %1 of %2</source>
        <translation>保存或打印前先分析：%1/%2</translation>
    </message>
    <message>
        <source>Bidding board %1 of %2</source>
        <translation>正在叫第 %1 副，共 %2 副</translation>
    </message>
</context>
<context>
    <name>Worksheet</name>
    <message numerus="yes">
        <source>%n move(s)</source>
        <translation>
            <numerusform>%n 步</numerusform>
        </translation>
    </message>
    <message>
        <source>Name</source>
        <translation>姓名</translation>
    </message>
    <message>
        <source>Tilt the board, and every piece slides until something stops it. Draw an arrow in each box.</source>
        <translation>倾斜棋盘，所有棋子会一直滑到被挡住为止。请在每个方框里画一个箭头。</translation>
    </message>
    <message>
        <source>Drop every star into the hole. No ring may fall in.</source>
        <translation>让所有星星掉进洞里，圆环一个也不能掉进去。</translation>
    </message>
    <message>
        <source>Star</source>
        <translation>星星</translation>
    </message>
    <message>
        <source>Ring</source>
        <translation>圆环</translation>
    </message>
    <message>
        <source>Hole</source>
        <translation>洞</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>墙壁</translation>
    </message>
    <message>
        <source>Answer key: %1</source>
        <translation>答案：%1</translation>
    </message>
</context>
<context>
    <name>WorksheetOptions</name>
    <message>
        <source>&amp;Maps on a page</source>
        <translation>每页地图数(&amp;M)</translation>
    </message>
    <message>
        <source>One</source>
        <translation>1 张</translation>
    </message>
    <message>
        <source>Four</source>
        <translation>4 张</translation>
    </message>
    <message>
        <source>Six</source>
        <translation>6 张</translation>
    </message>
</context>
<context>
    <name>madang::CornerControls</name>
    <message>
        <source>Sound</source>
        <translation>声音</translation>
    </message>
    <message>
        <source>Turn the sound off</source>
        <translation>关闭声音</translation>
    </message>
    <message>
        <source>Turn the sound on</source>
        <translation>打开声音</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>语言</translation>
    </message>
    <message>
        <source>Invite phones</source>
        <translation>邀请手机加入</translation>
    </message>
    <message>
        <source>Phones: %1</source>
        <translation>手机：%1</translation>
    </message>
    <message>
        <source>Phones: %1 of %2</source>
        <translation>手机：%1 / %2</translation>
    </message>
</context>
<context>
    <name>madang::DocumentFiles</name>
    <message>
        <source>“%1” was moved or deleted. Save to keep it.</source>
        <translation>“%1”已被移动或删除。要保留请保存。</translation>
    </message>
    <message>
        <source>R&amp;ead as…</source>
        <translation>换编码读取(&amp;E)…</translation>
    </message>
    <message>
        <source>“%1” was not opened. %2</source>
        <translation>未能打开“%1”。%2</translation>
    </message>
    <message>
        <source>“%1” was read again from the disk. Undo brings back what was here.</source>
        <translation>已重新读取“%1”。撤销可以找回之前的内容。</translation>
    </message>
    <message>
        <source>“%1” was changed outside Madang, and you have changes of your own.</source>
        <translation>“%1”已被其他程序修改，而你在这里也有修改。</translation>
    </message>
    <message>
        <source>Use that version</source>
        <translation>载入外部修改的版本</translation>
    </message>
    <message>
        <source>Save mine as a copy…</source>
        <translation>把我的另存为副本…</translation>
    </message>
    <message>
        <source>Save the changes to “%1”?</source>
        <translation>要保存对“%1”的更改吗？</translation>
    </message>
    <message>
        <source>If you don&apos;t, they will be lost.</source>
        <translation>如果不保存，更改将会丢失。</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>保存(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Don&apos;t save</source>
        <translation>不保存(&amp;D)</translation>
    </message>
    <message>
        <source>Save as a &amp;copy…</source>
        <translation>另存为副本(&amp;C)…</translation>
    </message>
    <message>
        <source>&amp;Save anyway</source>
        <translation>仍然保存(&amp;S)</translation>
    </message>
    <message>
        <source>“%1” was changed outside Madang.</source>
        <translation>“%1”已被其他程序修改。</translation>
    </message>
    <message>
        <source>Saving over it would lose those changes. A copy keeps both versions.</source>
        <translation>覆盖会丢失那些改动。另存为副本可以保留两个版本。</translation>
    </message>
    <message>
        <source>&amp;Use that version</source>
        <translation>载入外部修改的版本(&amp;U)</translation>
    </message>
    <message>
        <source>Saving over it would lose those letters for good.</source>
        <translation>覆盖后那些文字将无法找回。</translation>
    </message>
    <message>
        <source>Something would be lost.</source>
        <translation>有些内容会丢失。</translation>
    </message>
    <message>
        <source>Choose another &amp;name or type…</source>
        <translation>换个名称或类型(&amp;N)…</translation>
    </message>
    <message>
        <source>Madang could not open such a file again. %1</source>
        <translation>这样的文件 Madang 将无法再打开。%1</translation>
    </message>
    <message>
        <source>“%1” was not saved. %2</source>
        <translation>未能保存“%1”。%2</translation>
    </message>
    <message>
        <source>Saved as “%1”.</source>
        <translation>已保存为“%1”。</translation>
    </message>
    <message>
        <source>Add it as it is</source>
        <translation>照原样添加</translation>
    </message>
    <message>
        <source>Read “%1” again?</source>
        <translation>要重新读取“%1”吗？</translation>
    </message>
    <message>
        <source>Your changes would be lost. A copy keeps both versions.</source>
        <translation>你的修改会丢失。另存为副本可以保留两个版本。</translation>
    </message>
    <message>
        <source>&amp;Read it again</source>
        <translation>重新读取(&amp;R)</translation>
    </message>
    <message>
        <source>“%1” was read again from the disk.</source>
        <translation>已从磁盘重新读取“%1”。</translation>
    </message>
</context>
<context>
    <name>madang::FaceChooser</name>
    <message>
        <source>Face</source>
        <translation>头像</translation>
    </message>
</context>
<context>
    <name>madang::FileOpener</name>
    <message>
        <source>“%1” was not opened. %2</source>
        <translation>未能打开“%1”。%2</translation>
    </message>
    <message>
        <source>No game here reads such a file.</source>
        <translation>这里没有能读取这种文件的游戏。</translation>
    </message>
</context>
<context>
    <name>madang::GamePage</name>
    <message>
        <source>Undo</source>
        <comment>a move</comment>
        <translation>撤销</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>提示</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>打开(&amp;O)…</translation>
    </message>
</context>
<context>
    <name>madang::GameTabs</name>
    <message>
        <source>Games</source>
        <translation>游戏</translation>
    </message>
    <message>
        <source>Earlier tabs</source>
        <translation>前面的标签页</translation>
    </message>
    <message>
        <source>Later tabs</source>
        <translation>后面的标签页</translation>
    </message>
</context>
<context>
    <name>madang::IconRow</name>
    <message>
        <source>More</source>
        <translation>更多</translation>
    </message>
</context>
<context>
    <name>madang::InviteDialog</name>
    <message>
        <source>“%1” is not an address of this computer.</source>
        <translation>“%1”不是这台电脑的地址。</translation>
    </message>
    <message>
        <source>Madang cannot listen at %1. The system reports: %2</source>
        <translation>无法在 %1 接受连接。系统提示：%2</translation>
    </message>
    <message>
        <source>Start</source>
        <comment>a game</comment>
        <translation>开始</translation>
    </message>
    <message>
        <source>This computer is not on a network. Connect it to the Wi-Fi, and invite again.</source>
        <translation>这台电脑没有联网。请连上 Wi-Fi 后再邀请。</translation>
    </message>
    <message>
        <source>Room code: %1</source>
        <translation>房间码：%1</translation>
    </message>
    <message>
        <source>away, played at this screen</source>
        <translation>暂时离开，在屏幕上代玩</translation>
    </message>
    <message>
        <source>away, played by a computer</source>
        <translation>暂时离开，由电脑代玩</translation>
    </message>
    <message>
        <source>away, seat kept</source>
        <translation>暂时离开，座位保留</translation>
    </message>
    <message>
        <source>watching</source>
        <translation>观战中</translation>
    </message>
    <message>
        <source>on a phone</source>
        <translation>已用手机加入</translation>
    </message>
    <message>
        <source>Nobody has joined yet</source>
        <translation>还没有人加入</translation>
    </message>
    <message numerus="yes">
        <source>%n guest(s)</source>
        <translation>
            <numerusform>%n 位客人</numerusform>
        </translation>
    </message>
    <message>
        <source>This computer is on several networks. Choose the one that the phones are on.</source>
        <translation>这台电脑连着多个网络，请选择手机所在的那个。</translation>
    </message>
    <message>
        <source>Someone on another browser says that they are %1. Give them the seat?</source>
        <translation>有人在另一个浏览器上说自己是“%1”。把座位给他吗？</translation>
    </message>
    <message>
        <source>Stop inviting in the middle of a game?</source>
        <translation>要在游戏中途停止邀请吗？</translation>
    </message>
    <message>
        <source>The phones are sent away, and cannot come back to this game.</source>
        <translation>所有手机都会断开，而且不能再回到这一局。</translation>
    </message>
    <message>
        <source>Stop inviting</source>
        <translation>停止邀请</translation>
    </message>
    <message>
        <source>If this computer&apos;s firewall asks about Madang, allow it on private networks (port %1). A phone must be on this Wi-Fi, and not on mobile data, a guest network or a VPN.</source>
        <translation>如果这台电脑的防火墙询问是否允许 Madang，请在专用网络上允许（端口 %1）。手机必须连接这个 Wi-Fi，不能用移动数据、访客网络或 VPN。</translation>
    </message>
</context>
<context>
    <name>madang::Inviter</name>
    <message>
        <source>If Madang closes, the guests will have to join again. %1</source>
        <translation>如果 Madang 关闭，客人需要重新加入。%1</translation>
    </message>
    <message>
        <source>Yes, let them in</source>
        <translation>是，让他进来</translation>
    </message>
    <message>
        <source>No</source>
        <translation>不是</translation>
    </message>
    <message>
        <source>Guests are playing from their phones</source>
        <translation>客人们正在用手机玩游戏</translation>
    </message>
    <message>
        <source>Show the code</source>
        <translation>显示二维码</translation>
    </message>
    <message>
        <source>This computer has a new address. The guests have to scan the new code, and pick their names.</source>
        <translation>这台电脑的地址变了。客人们需要扫新的二维码，再选自己的名字。</translation>
    </message>
    <message>
        <source>This computer has left the network, so the phones cannot reach it.</source>
        <translation>这台电脑断网了，手机连不上它。</translation>
    </message>
</context>
<context>
    <name>madang::MainWindow</name>
    <message>
        <source>%1 – Madang</source>
        <translation>%1 – Madang</translation>
    </message>
    <message>
        <source>Madang</source>
        <translation>Madang</translation>
    </message>
</context>
<context>
    <name>madang::MoveLog</name>
    <message>
        <source>Log</source>
        <translation>对局记录</translation>
    </message>
</context>
<context>
    <name>madang::NoticeBar</name>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
</context>
<context>
    <name>madang::PaperDialog</name>
    <message>
        <source>&amp;Print…</source>
        <translation>打印(&amp;P)…</translation>
    </message>
</context>
<context>
    <name>madang::PeopleBar</name>
    <message>
        <source>Playing now: %1</source>
        <translation>正在玩：%1</translation>
    </message>
    <message>
        <source>Switch to %1</source>
        <translation>切换到%1</translation>
    </message>
</context>
<context>
    <name>madang::PeopleDialog</name>
    <message>
        <source>Who has played until now</source>
        <translation>原来那位玩家的名字</translation>
    </message>
    <message>
        <source>Remove “%1”?</source>
        <translation>要移除“%1”吗？</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>移除(&amp;R)</translation>
    </message>
    <message>
        <source>Two people have the same name.</source>
        <translation>有两个人的名字相同。</translation>
    </message>
    <message>
        <source>Two people have the same face.</source>
        <translation>有两个人的头像相同。</translation>
    </message>
    <message>
        <source>Give everyone a name.</source>
        <translation>请给每个人起个名字。</translation>
    </message>
    <message>
        <source>Their stars, statistics and unfinished games will be erased. Maps and other files stay.</source>
        <translation>此人的星星、统计和没玩完的游戏都会被清除。地图和其他文件会保留。</translation>
    </message>
</context>
<context>
    <name>madang::Quitting</name>
    <message>
        <source>Quit and lose your unsaved work?</source>
        <translation>要放弃未保存的内容并退出吗？</translation>
    </message>
    <message>
        <source>Madang could not keep it for the next launch.</source>
        <translation>这些内容无法保留到下次启动。</translation>
    </message>
    <message>
        <source>Quit anyway</source>
        <translation>仍然退出</translation>
    </message>
    <message>
        <source>Madang will close as soon as it has finished saving or printing.</source>
        <translation>保存或打印完成后，Madang 就会关闭。</translation>
    </message>
    <message>
        <source>Stay open</source>
        <translation>先不关闭</translation>
    </message>
    <message>
        <source>Stop and quit</source>
        <translation>停止并退出</translation>
    </message>
</context>
<context>
    <name>madang::Room</name>
    <message>
        <source>You&apos;re in!</source>
        <translation>加入成功！</translation>
    </message>
    <message>
        <source>Look at the big screen. The game starts there.</source>
        <translation>请看大屏幕，游戏从那里开始。</translation>
    </message>
    <message>
        <source>The host chooses a game at the big screen. This phone then shows your part in it.</source>
        <translation>房主在大屏幕上选好游戏后，这部手机就会显示你的画面。</translation>
    </message>
</context>
<context>
    <name>madang::Scoreboard</name>
    <message>
        <source>★ Games won at this table</source>
        <translation>★ 在这一桌赢的局数</translation>
    </message>
</context>
<context>
    <name>madang::Standings</name>
    <message>
        <source>Final standings</source>
        <translation>最终排名</translation>
    </message>
</context>
<context>
    <name>madang::StatisticsDialog</name>
    <message>
        <source>Reset all statistics?</source>
        <translation>要重置全部统计吗？</translation>
    </message>
    <message>
        <source>Every score and every star will be erased. This cannot be undone.</source>
        <translation>所有战绩和星星都会清除，且无法恢复。</translation>
    </message>
    <message>
        <source>&amp;Reset</source>
        <translation>重置(&amp;R)</translation>
    </message>
    <message>
        <source>%1 and %2 are level, %3 to %4</source>
        <translation>%1与%2以 %3 比 %4 打平</translation>
    </message>
    <message>
        <source>%1 leads %2, %3 to %4</source>
        <translation>%1以 %3 比 %4 领先%2</translation>
    </message>
    <message>
        <source>Play each other, and who leads will show here.</source>
        <translation>互相对局后，这里会显示谁领先。</translation>
    </message>
    <message>
        <source>Reset the statistics of “%1”?</source>
        <translation>要重置“%1”的统计吗？</translation>
    </message>
</context>
<context>
    <name>madang::Storage</name>
    <message>
        <source>Madang is already running. This window keeps its own games, and a later launch will offer them back.</source>
        <translation>程序已在运行。此窗口的游戏会单独保存，下次启动时可以找回。</translation>
    </message>
    <message>
        <source>Switch</source>
        <translation>切换</translation>
    </message>
    <message>
        <source>Your progress cannot be saved. %1</source>
        <translation>无法保存进度。%1</translation>
    </message>
    <message>
        <source>%1, with work that is saved nowhere else (%2)</source>
        <translation>%1，含有别处没有保存的内容（%2）</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>Not all of those games could be switched. None was lost.</source>
        <translation>有些游戏未能切换，但没有任何丢失。</translation>
    </message>
    <message>
        <source>Delete them…</source>
        <translation>删除…</translation>
    </message>
    <message>
        <source>Delete what the other window left? This cannot be undone.</source>
        <translation>要删除另一个窗口留下的内容吗？此操作无法撤销。</translation>
    </message>
    <message>
        <source>&amp;Keep them</source>
        <translation>保留(&amp;K)</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>删除(&amp;D)</translation>
    </message>
    <message>
        <source>Another Madang window left saved games (%1). If you switch to them, your current games are kept too.</source>
        <translation>另一个 Madang 窗口留下了存档（%1）。切换过去后，当前的游戏也会保留。</translation>
    </message>
    <message>
        <source>Nothing was switched, because your unsaved work could not be kept.</source>
        <translation>无法保留未保存的内容，所以没有切换。</translation>
    </message>
    <message>
        <source>These may hold anyone&apos;s unfinished games.</source>
        <translation>其中可能有其他成员没玩完的游戏。</translation>
    </message>
</context>
<context>
    <name>madang::TableDialog</name>
    <message>
        <source>Enter a name.</source>
        <translation>请输入名字。</translation>
    </message>
    <message>
        <source>Another player has this name.</source>
        <translation>这个名字已经有人用了。</translation>
    </message>
    <message>
        <source>Computer: %1</source>
        <translation>电脑：%1</translation>
    </message>
    <message>
        <source>They play from top to bottom.</source>
        <translation>按从上到下的顺序轮流。</translation>
    </message>
    <message>
        <source>Start</source>
        <comment>a game</comment>
        <translation>开始</translation>
    </message>
    <message>
        <source>Phone: %1</source>
        <translation>手机：%1</translation>
    </message>
</context>
<context>
    <name>madang::TablePage</name>
    <message>
        <source>&amp;New game…</source>
        <translation>新游戏(&amp;N)…</translation>
    </message>
    <message>
        <source>Play &amp;again</source>
        <translation>再玩一局(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Skip to my turn</source>
        <translation>跳到我的回合(&amp;S)</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>跳过</translation>
    </message>
</context>
<context>
    <name>madang::TableSession</name>
    <message>
        <source>%1 is away. The seat is kept until their phone is back.</source>
        <translation>%1暂时离开了。座位会保留到手机重新连上。</translation>
    </message>
    <message>
        <source>%1 was playing from a phone. Invite again to bring them back.</source>
        <translation>%1刚才在用手机玩。重新邀请即可回到座位。</translation>
    </message>
    <message>
        <source>%1 is no longer invited, so somebody else has to play the seat.</source>
        <translation>对%1的邀请已结束，这个座位需要别人接替。</translation>
    </message>
</context>
<context>
    <name>madang::WindowGuests</name>
    <message>
        <source>Phones can join Bingo, Bluff Dice, Flying Chess and bridge. Open one of those first.</source>
        <translation>手机可以加入宾果、诈唬骰子、骑士飞行棋和桥牌，请先打开其中一个。</translation>
    </message>
    <message>
        <source>This build of Madang cannot invite phones.</source>
        <translation>此版本的 Madang 不能邀请手机加入。</translation>
    </message>
</context>
<context>
    <name>madang::WindowMenus</name>
    <message>
        <source>Open &amp;recent</source>
        <translation>最近的文件(&amp;R)</translation>
    </message>
    <message>
        <source>No recent files</source>
        <translation>没有最近的文件</translation>
    </message>
</context>
<context>
    <name>madang::bingo::ArrangeBoard</name>
    <message>
        <source>Row %1, column %2: %3</source>
        <translation>第 %1 行第 %2 列：%3</translation>
    </message>
    <message>
        <source>Empty</source>
        <translation>空格</translation>
    </message>
</context>
<context>
    <name>madang::bingo::BingoBoard</name>
    <message>
        <source>%1, called</source>
        <translation>%1，已叫过</translation>
    </message>
    <message>
        <source>%1: the card is face down</source>
        <translation>%1：卡片已隐藏</translation>
    </message>
    <message>
        <source>%1, row %2, column %3: %4</source>
        <translation>%1，第 %2 行第 %3 列：%4</translation>
    </message>
    <message numerus="yes">
        <source>%n line(s)!</source>
        <translation>
            <numerusform>%n 条连线！</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>madang::bingo::BingoPage</name>
    <message>
        <source>Bingo cards</source>
        <translation>宾果卡</translation>
    </message>
    <message numerus="yes">
        <source>The first to make %n line(s) wins.</source>
        <translation>
            <numerusform>先连成 %n 条线者获胜。</numerusform>
        </translation>
    </message>
    <message>
        <source>Game over</source>
        <translation>游戏结束</translation>
    </message>
    <message>
        <source>Already called: %1. Pick another.</source>
        <translation>%1 已经叫过了，换一个吧。</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>复盘</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>正在思考…</translation>
    </message>
    <message>
        <source>“%1” is not on this card.</source>
        <translation>这张卡上没有“%1”。</translation>
    </message>
    <message>
        <source>A call marks every card.</source>
        <translation>叫到的会标在所有卡上。</translation>
    </message>
    <message>
        <source>Review · call %1 of %2</source>
        <translation>复盘 · 第 %1 次，共 %2 次</translation>
    </message>
    <message>
        <source>Look at your card, or hold Space, and then call.</source>
        <translation>点“看我的卡”或按住空格键查看，然后叫号。</translation>
    </message>
</context>
<context>
    <name>madang::bingo::BingoTab</name>
    <message>
        <source>Bingo for a &amp;class</source>
        <translation>全班宾果(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Save the class&apos;s set</source>
        <translation>保存全班宾果套卡(&amp;S)</translation>
    </message>
</context>
<context>
    <name>madang::bingo::CallerBoard</name>
    <message>
        <source>Ready?</source>
        <translation>准备好了吗？</translation>
    </message>
    <message>
        <source>Space goes on · a card&apos;s number and Enter check it · Esc leaves</source>
        <translation>空格键继续 · 输入卡号并按回车核对 · Esc 退出</translation>
    </message>
    <message>
        <source>Scan it, or type this address:</source>
        <translation>扫码，或输入这个地址：</translation>
    </message>
    <message>
        <source>Room code</source>
        <translation>房间码</translation>
    </message>
    <message numerus="yes">
        <source>%n pupil(s) here</source>
        <translation>
            <numerusform>已有 %n 人</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>madang::bingo::CardCheck</name>
    <message>
        <source>When someone shouts Bingo, type the number of their card.</source>
        <translation>有人喊“宾果”时，输入他的卡号。</translation>
    </message>
</context>
<context>
    <name>madang::bingo::CardForm</name>
    <message numerus="yes">
        <source>%n word(s)…</source>
        <translation>
            <numerusform>%n 个词…</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Add %n more word(s), or choose a smaller card.</source>
        <translation>
            <numerusform>请再加 %n 个词，或选小一点的卡。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>madang::bingo::ClassPage</name>
    <message>
        <source>Print the cards</source>
        <translation>打印卡片</translation>
    </message>
    <message>
        <source>All have been called</source>
        <translation>已全部叫完</translation>
    </message>
    <message>
        <source>Show the answer</source>
        <translation>公布答案</translation>
    </message>
    <message>
        <source>Next call</source>
        <translation>下一个</translation>
    </message>
    <message>
        <source>Back to the last round</source>
        <translation>回到上一轮</translation>
    </message>
    <message>
        <source>Step back</source>
        <translation>上一个</translation>
    </message>
</context>
<context>
    <name>madang::bingo::ClassSession</name>
    <message>
        <source>No. %1</source>
        <translation>%1 号</translation>
    </message>
</context>
<context>
    <name>madang::bingo::Classroom</name>
    <message>
        <source>It was saved by a newer Madang.</source>
        <translation>它是用更新版本的 Madang 保存的。</translation>
    </message>
    <message>
        <source>It is damaged, or is not a set of bingo cards.</source>
        <translation>文件已损坏，或者不是宾果套卡。</translation>
    </message>
    <message>
        <source>If that version has other cards, the printed ones no longer match, and the round ends.</source>
        <translation>如果那个版本的卡片不同，已打印的卡片就对不上了，这一轮也会结束。</translation>
    </message>
</context>
<context>
    <name>madang::bingo::ListPreview</name>
    <message>
        <source>Passed over</source>
        <translation>已略过</translation>
    </message>
    <message>
        <source>Word</source>
        <translation>词语</translation>
    </message>
    <message>
        <source>Clue</source>
        <translation>题目</translation>
    </message>
    <message>
        <source>Column %1</source>
        <translation>第 %1 列</translation>
    </message>
</context>
<context>
    <name>madang::bingo::OpponentBox</name>
    <message>
        <source>Won %1 · drawn %2 · lost %3</source>
        <translation>%1 胜 %2 平 %3 负</translation>
    </message>
</context>
<context>
    <name>madang::bingo::PupilsDialog</name>
    <message>
        <source>%1 (away)</source>
        <translation>%1（不在）</translation>
    </message>
    <message>
        <source>After the round, this says which words were missed or marked wrongly.</source>
        <translation>一轮结束后，这里会列出漏掉或标错的词。</translation>
    </message>
</context>
<context>
    <name>madang::bingo::ReadingForm</name>
    <message>
        <source>Column %1</source>
        <translation>第 %1 列</translation>
    </message>
    <message>
        <source>Column %1: %2</source>
        <translation>第 %1 列：%2</translation>
    </message>
    <message>
        <source>None</source>
        <comment>separator</comment>
        <translation>无</translation>
    </message>
    <message>
        <source>Tab</source>
        <translation>制表符</translation>
    </message>
    <message>
        <source>Semicolon ;</source>
        <translation>分号 ;</translation>
    </message>
    <message>
        <source>Bar |</source>
        <translation>竖线 |</translation>
    </message>
    <message>
        <source>Comma ,</source>
        <translation>英文逗号 ,</translation>
    </message>
    <message>
        <source>Dash -</source>
        <translation>短横线 -</translation>
    </message>
    <message>
        <source>Chinese comma ，</source>
        <translation>中文逗号 ，</translation>
    </message>
    <message>
        <source>Colon :</source>
        <translation>冒号 :</translation>
    </message>
    <message>
        <source>Space</source>
        <comment>separator</comment>
        <translation>空格</translation>
    </message>
    <message>
        <source>Every cell</source>
        <translation>所有单元格</translation>
    </message>
    <message>
        <source>No clues</source>
        <translation>不用题目</translation>
    </message>
    <message>
        <source>%1 (change under “First row”)</source>
        <translation>%1（可在“起始行”中更改）</translation>
    </message>
    <message>
        <source>%1 (change under “Words”)</source>
        <translation>%1（可在“词语”中更改）</translation>
    </message>
    <message>
        <source>%1 (change under “Separator”)</source>
        <translation>%1（可在“分隔符”中更改）</translation>
    </message>
</context>
<context>
    <name>madang::bingo::ReviewBox</name>
    <message>
        <source>Thinking…</source>
        <translation>正在思考…</translation>
    </message>
</context>
<context>
    <name>madang::bingo::WordListDialog</name>
    <message>
        <source>Use these words</source>
        <translation>使用这些词</translation>
    </message>
    <message>
        <source>Word lists (*.txt *.csv *.tsv)</source>
        <translation>词表 (*.txt *.csv *.tsv)</translation>
    </message>
    <message numerus="yes">
        <source>A card needs %n more word(s).</source>
        <translation>
            <numerusform>填满一张卡还差 %n 个词。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n word(s): enough for a card.</source>
        <translation>
            <numerusform>%n 个词，足够填满一张卡。</numerusform>
        </translation>
    </message>
    <message>
        <source>My &amp;last list: %1</source>
        <translation>上次的词表(&amp;L)：%1</translation>
    </message>
</context>
<context>
    <name>madang::bridge::Analyst</name>
    <message>
        <source>This board was not solved within a minute.</source>
        <translation>这副牌没能在一分钟内算完。</translation>
    </message>
    <message>
        <source>The solver failed on this board.</source>
        <translation>分析这副牌时出错了。</translation>
    </message>
    <message>
        <source>There is no analysis, because Madang was built without the DDS library.</source>
        <translation>本程序编译时没有 DDS 库，因此无法分析。</translation>
    </message>
</context>
<context>
    <name>madang::bridge::AuctionEditor</name>
    <message numerus="yes">
        <source>%n point(s)</source>
        <translation>
            <numerusform>%n 点</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>madang::bridge::BridgeBoard</name>
    <message>
        <source>%1, face down</source>
        <translation>%1，未翻开</translation>
    </message>
    <message>
        <source>Click, or press %1</source>
        <translation>点击或按 %1</translation>
    </message>
    <message numerus="yes">
        <source>%1 · %n point(s)</source>
        <translation>
            <numerusform>%1 · %n 点</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>madang::bridge::BridgePage</name>
    <message>
        <source>PBN files (*.pbn)</source>
        <translation>PBN 文件 (*.pbn)</translation>
    </message>
    <message>
        <source>LIN files, which hold no event or date (*.lin)</source>
        <translation>LIN 文件，不含比赛名称和日期 (*.lin)</translation>
    </message>
    <message>
        <source>Boards</source>
        <translation>牌局</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Print</source>
        <translation>打印</translation>
    </message>
    <message>
        <source>Undo</source>
        <comment>an edit</comment>
        <translation>撤销</translation>
    </message>
    <message>
        <source>Redeal</source>
        <translation>重发</translation>
    </message>
    <message>
        <source>Now choose the card to swap it with, in another hand. Esc cancels.</source>
        <translation>再从另一手牌里选一张来交换。按 Esc 取消。</translation>
    </message>
    <message>
        <source>Choose a card with the arrows and Enter, or drag it onto another.</source>
        <translation>用方向键和回车选一张牌，或把它拖到另一张牌上。</translation>
    </message>
    <message numerus="yes">
        <source>%n board(s)</source>
        <translation>
            <numerusform>%n 副牌</numerusform>
        </translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
</context>
<context>
    <name>madang::bridge::DealDialog</name>
    <message>
        <source>Deal</source>
        <translation>发牌</translation>
    </message>
    <message>
        <source>A seed is a whole number of up to 19 digits.</source>
        <translation>种子是不超过 19 位的整数。</translation>
    </message>
    <message>
        <source>Add boards to the set</source>
        <translation>向这一组添加牌局</translation>
    </message>
    <message>
        <source>Deal a new set</source>
        <translation>发一组新牌</translation>
    </message>
    <message>
        <source>Deal and add</source>
        <translation>发牌并添加</translation>
    </message>
    <message>
        <source>Use %1 again</source>
        <translation>再用 %1</translation>
    </message>
    <message>
        <source>Any deal</source>
        <translation>不限</translation>
    </message>
    <message>
        <source>Keep as a recipe</source>
        <translation>存为课题</translation>
    </message>
    <message>
        <source>A name for these conditions. A recipe of yours with that name is replaced.</source>
        <translation>给这些条件起个名字。同名的自存课题会被替换。</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>My recipe %1</source>
        <translation>我的课题 %1</translation>
    </message>
    <message>
        <source>This seed always gives the same boards. It is used once.</source>
        <translation>这个种子总是发出同样的牌。它只用这一次。</translation>
    </message>
    <message>
        <source>Any deal can come up.</source>
        <translation>发牌不设任何条件。</translation>
    </message>
    <message>
        <source>With an auction, a later Madang may deal other boards from this seed.</source>
        <translation>指定了叫牌过程时，以后的 Madang 用这个种子可能发出别的牌。</translation>
    </message>
</context>
<context>
    <name>madang::bridge::Felt</name>
    <message>
        <source>Last trick</source>
        <translation>上一墩</translation>
    </message>
    <message numerus="yes">
        <source>%n trick(s)</source>
        <translation>
            <numerusform>%n 墩</numerusform>
        </translation>
    </message>
    <message>
        <source>Play the card that you picked</source>
        <translation>打出选好的牌</translation>
    </message>
</context>
<context>
    <name>madang::bridge::Invitation</name>
    <message>
        <source>Minibridge</source>
        <translation>迷你桥牌</translation>
    </message>
    <message>
        <source>Bridge</source>
        <translation>桥牌</translation>
    </message>
    <message>
        <source>Deal a set</source>
        <translation>发一组牌</translation>
    </message>
    <message>
        <source>A match</source>
        <translation>队式赛</translation>
    </message>
    <message>
        <source>Bidding practice</source>
        <translation>叫牌练习</translation>
    </message>
    <message>
        <source>With friends</source>
        <translation>和朋友一起</translation>
    </message>
    <message>
        <source>New to bridge? Start here. There is no bidding, and it explains itself.</source>
        <translation>第一次打桥牌？从这里开始。不用叫牌，边打边学。</translation>
    </message>
    <message>
        <source>Bid and play, with a coach who says what every call means.</source>
        <translation>先叫牌再打牌，教练会告诉你每个叫品的含义。</translation>
    </message>
    <message>
        <source>Boards for a lesson or a club, to look at, print and save.</source>
        <translation>为课堂或俱乐部发牌，可查看、打印和保存。</translation>
    </message>
    <message>
        <source>4, 8 or 16 boards</source>
        <translation>4、8 或 16 副</translation>
    </message>
    <message>
        <source>One call at a time</source>
        <translation>每次一个叫品</translation>
    </message>
    <message>
        <source>Each on their own phone</source>
        <translation>各用各的手机</translation>
    </message>
</context>
<context>
    <name>madang::bridge::PatternRow</name>
    <message>
        <source>Points</source>
        <translation>点力</translation>
    </message>
    <message>
        <source>A major</source>
        <translation>一门高花</translation>
    </message>
    <message>
        <source>A minor</source>
        <translation>一门低花</translation>
    </message>
    <message>
        <source>Balanced</source>
        <translation>均型</translation>
    </message>
    <message>
        <source>Must hold</source>
        <translation>必须持有</translation>
    </message>
    <message>
        <source>Or…</source>
        <translation>或…</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>or else</source>
        <translation>或者</translation>
    </message>
    <message>
        <source>%1: write a number such as 7, a range such as 15-17, or 22+.</source>
        <translation>%1：请填 7、15-17 或 22+ 这样的数或范围。</translation>
    </message>
    <message>
        <source>%1: write each card once, with a dot between the suits, such as AK.Qxx..2</source>
        <translation>%1：每张牌只写一次，花色之间用点隔开，如 AK.Qxx..2</translation>
    </message>
    <message>
        <source>Good suit</source>
        <translation>好套</translation>
    </message>
</context>
<context>
    <name>madang::bridge::PlayDialog</name>
    <message>
        <source>As it was played: %1</source>
        <translation>实战定约：%1</translation>
    </message>
    <message>
        <source>Par: %1</source>
        <translation>最佳定约：%1</translation>
    </message>
    <message>
        <source>My own choice</source>
        <translation>自己选</translation>
    </message>
    <message>
        <source>Start</source>
        <comment>a game</comment>
        <translation>开始</translation>
    </message>
    <message numerus="yes">
        <source>%n board(s)</source>
        <translation>
            <numerusform>%n 副牌</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>madang::bridge::PlayPage</name>
    <message>
        <source>Claim</source>
        <comment>the remaining tricks</comment>
        <translation>摊牌</translation>
    </message>
    <message>
        <source>Card table</source>
        <translation>牌桌</translation>
    </message>
    <message>
        <source>Review</source>
        <comment>a game</comment>
        <translation>复盘</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>正在思考…</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>再玩一局</translation>
    </message>
    <message>
        <source>Next deal</source>
        <translation>下一副</translation>
    </message>
    <message>
        <source>The number on a card is declarer&apos;s tricks if everyone then plays best. The round green ones are best for the hand to play.</source>
        <translation>牌上的数字，是此后各家都打对时定约人的总墩数。绿色圆形的对出牌方最有利。</translation>
    </message>
    <message>
        <source>This is the deal before: board %1.</source>
        <translation>已回到上一副：第 %1 副。</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>重做</translation>
    </message>
    <message>
        <source>&amp;Who plays…</source>
        <translation>谁来打(&amp;W)…</translation>
    </message>
    <message>
        <source>Bidding box</source>
        <translation>叫牌盒</translation>
    </message>
    <message>
        <source>Hold Space, or hold the mouse on your cards, to look.</source>
        <translation>按住空格键，或用鼠标按住自己的牌即可查看。</translation>
    </message>
    <message>
        <source>The better line</source>
        <translation>更好的打法</translation>
    </message>
    <message>
        <source>Nobody gave a trick away.</source>
        <translation>没有人丢墩。</translation>
    </message>
    <message>
        <source>These recorded cards cost a trick:</source>
        <translation>记录中损失了墩数的牌：</translation>
    </message>
    <message>
        <source>Trick %1: %2</source>
        <translation>第 %1 墩：%2</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>下一步</translation>
    </message>
    <message>
        <source>Everyone plays best from here. Click, or press Enter, to go back.</source>
        <translation>从这里起四家都按最佳打法出牌。点击或按 Enter 返回。</translation>
    </message>
    <message>
        <source>The hint shows while you look at your cards.</source>
        <translation>查看自己的牌时才会显示提示。</translation>
    </message>
    <message>
        <source>New match</source>
        <translation>再赛一场</translation>
    </message>
    <message>
        <source>Try it another way. The first result is the one that counts.</source>
        <translation>换一种打法试试。成绩仍按第一次算。</translation>
    </message>
    <message numerus="yes">
        <source>How many of the last %n trick(s) do you take? The other side gets the rest.</source>
        <translation>
            <numerusform>余下 %n 墩中你要几墩？其余的归对方。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Not yet: only %n can be proved, however the unseen cards lie.</source>
        <translation>
            <numerusform>还不行：不论看不见的牌如何分布，能证明稳赢的只有 %n 墩。</numerusform>
        </translation>
    </message>
    <message>
        <source>Try %1: ♠ or ♥ needs eight cards between you, and game 25 points.</source>
        <translation>建议 %1：♠ 或 ♥ 需要合计八张，成局需要 25 点。</translation>
    </message>
    <message>
        <source>Leave the table</source>
        <translation>离开牌桌</translation>
    </message>
</context>
<context>
    <name>madang::bridge::ReviewBoard</name>
    <message>
        <source>Trick %1, %2: %3.</source>
        <translation>第 %1 墩，%2：%3。</translation>
    </message>
    <message>
        <source>An arrow marks the lead, and a star the winner.</source>
        <translation>箭头是领出的牌，星是赢墩的牌。</translation>
    </message>
    <message>
        <source>A red frame cost a trick, and a better card is under it.</source>
        <translation>红框里的牌丢了墩，下面是更好的选择。</translation>
    </message>
    <message>
        <source>No mistakes by what could be seen. Choose any card or call to hear about it.</source>
        <translation>就看得见的牌而言没有失误。选任一张牌或叫品可看讲解。</translation>
    </message>
    <message>
        <source>Going through the cards…</source>
        <translation>正在逐张查看…</translation>
    </message>
    <message numerus="yes">
        <source>%n point(s)</source>
        <translation>
            <numerusform>%n 点</numerusform>
        </translation>
    </message>
    <message>
        <source>A red frame is a mistake, a gold one a guess, and a pale one a computer&apos;s slip.</source>
        <translation>红框是失误，金框是没猜中，浅色框是电脑的失误。</translation>
    </message>
    <message>
        <source>Tricks won: %1. Needed: %2.</source>
        <translation>赢得 %1 墩，需要 %2 墩</translation>
    </message>
    <message numerus="yes">
        <source>A claim gave declarer %1 of the last %n trick(s).</source>
        <translation>
            <numerusform>摊牌后，定约人得到余下 %n 墩中的 %1 墩。</numerusform>
        </translation>
    </message>
    <message>
        <source>No card before that was a mistake.</source>
        <translation>此前的出牌没有失误。</translation>
    </message>
    <message>
        <source>Trick %1, %2: %3</source>
        <translation>第 %1 墩，%2：%3</translation>
    </message>
</context>
<context>
    <name>madang::bridge::SetEditing</name>
    <message>
        <source>What was recorded of the bidding or the play is no longer true, so it was dropped.</source>
        <translation>记录的叫牌或打牌过程已经不成立，所以去掉了。</translation>
    </message>
    <message>
        <source>The boards were turned, and each has the dealer and vulnerability of its number.</source>
        <translation>已旋转各副牌，每副的发牌人和局况都与副号一致。</translation>
    </message>
    <message numerus="yes">
        <source>%n board(s) got no auction, because the computers would reach another contract than the one recorded.</source>
        <translation>
            <numerusform>有 %n 副没有补上叫牌，因为电脑会叫到与记录不同的定约。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>madang::bridge::SetIntake</name>
    <message>
        <source>This is a new set. Undo brings back the boards that were here.</source>
        <translation>这是新的一组。撤销可以找回原来的牌局。</translation>
    </message>
    <message>
        <source>The text was not pasted. %1</source>
        <translation>未能粘贴。%1</translation>
    </message>
    <message>
        <source>Bridge boards (*.pbn *.lin)</source>
        <translation>桥牌牌局 (*.pbn *.lin)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>所有文件 (*)</translation>
    </message>
    <message>
        <source>Go back to the earlier set?</source>
        <translation>要回到之前的一组牌吗？</translation>
    </message>
    <message>
        <source>You have undone changes to this one that were never saved. They are lost if you change the earlier set.</source>
        <translation>这一组里有你撤销过、还没保存的修改。改动之前的那一组后，这些修改就会丢失。</translation>
    </message>
    <message>
        <source>&amp;Go back</source>
        <translation>返回(&amp;G)</translation>
    </message>
</context>
<context>
    <name>madang::dice::DiceBoard</name>
    <message>
        <source>Your roll: %1</source>
        <translation>你的点数：%1</translation>
    </message>
    <message>
        <source>Dice cup</source>
        <translation>骰盅</translation>
    </message>
    <message>
        <source>From low to high →</source>
        <translation>从小到大 →</translation>
    </message>
    <message>
        <source>Doubles</source>
        <translation>对子</translation>
    </message>
    <message>
        <source>%1. Chance to beat it: %2 in 36.</source>
        <translation>%1。掷出更大点数的概率：%2/36。</translation>
    </message>
    <message>
        <source>21: 2 points · 42: 3 points</source>
        <translation>21：2 分 · 42：3 分</translation>
    </message>
    <message>
        <source>You rolled %1.</source>
        <translation>你掷出了 %1。</translation>
    </message>
    <message>
        <source>had</source>
        <translation>实际</translation>
    </message>
    <message>
        <source>rolled</source>
        <translation>掷出</translation>
    </message>
    <message>
        <source>said</source>
        <translation>报点</translation>
    </message>
</context>
<context>
    <name>madang::dice::DicePage</name>
    <message>
        <source>If you believe a claim and then roll higher, the player who made it pays you what your roll is worth.</source>
        <translation>相信的一方掷得更大时，报点的人按该点数的分值付分。</translation>
    </message>
    <message>
        <source>Dice table</source>
        <translation>骰子桌</translation>
    </message>
    <message>
        <source>Claim any value, true or not.</source>
        <translation>随意报点，真假都行。</translation>
    </message>
    <message>
        <source>Game over</source>
        <translation>游戏结束</translation>
    </message>
    <message>
        <source>Hold Space, or hold the mouse on the cup, to look.</source>
        <translation>按住空格键或按住骰盅即可查看。</translation>
    </message>
    <message>
        <source>Believe it and try to roll as high, or lift the cup?</source>
        <translation>相信并自己掷一把，还是开盅？</translation>
    </message>
    <message>
        <source>The Expert believes this %1% of the time, and doubts it %2%.</source>
        <translation>专家有 %1% 的概率相信，%2% 的概率开盅。</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>Believe, and roll</source>
        <translation>相信，掷骰子</translation>
    </message>
    <message>
        <source>Claim %1</source>
        <translation>报 %1</translation>
    </message>
    <message>
        <source>Pick a claim</source>
        <translation>请选择点数</translation>
    </message>
    <message>
        <source>Doubt: lift the cup</source>
        <translation>不信，开！</translation>
    </message>
    <message>
        <source>Points by round</source>
        <translation>每轮分数</translation>
    </message>
    <message>
        <source>House rule: roll higher than the claim to win points</source>
        <translation>自定义规则：掷得更大就赢分</translation>
    </message>
    <message>
        <source>Chance to reach %1: %2 in 36</source>
        <translation>掷出不小于 %1 的概率：%2/36</translation>
    </message>
    <message>
        <source>Ends when anyone has under 2 points.</source>
        <translation>有人低于 2 分时结束。</translation>
    </message>
    <message>
        <source>Hand over to %1. Everyone else, look away.</source>
        <translation>请交给 %1，其他人不要看屏幕。</translation>
    </message>
    <message>
        <source>Pick your claim from the row below.</source>
        <translation>从下面一排中选择要报的点数。</translation>
    </message>
    <message>
        <source>Peek at your dice to see how often the Expert would make each claim.</source>
        <translation>查看自己的骰子时，会显示专家报各个点数的概率。</translation>
    </message>
    <message>
        <source>Above each value: how often the Expert would claim it.</source>
        <translation>每个点数上方是专家报它的频率。</translation>
    </message>
    <message>
        <source>I&apos;m ready</source>
        <translation>我准备好了</translation>
    </message>
    <message numerus="yes">
        <source>A quick game takes about %n minute(s). A full one can take much longer.</source>
        <translation>
            <numerusform>快速对局大约 %n 分钟，完整对局可能长得多。</numerusform>
        </translation>
    </message>
    <message>
        <source>Round %1 of %2</source>
        <translation>第 %1 轮，共 %2 轮</translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation>第 %1 轮</translation>
    </message>
    <message>
        <source>Only you can see your dice. Claim what you have, or bluff with something higher.</source>
        <translation>只有你能看到自己的骰子。可以照实报，也可以报大一点来诈唬。</translation>
    </message>
    <message>
        <source>Is it a bluff? Then lift the cup. If you believe it, you must roll as high yourself.</source>
        <translation>觉得是诈唬就开盅。如果相信，你就得掷出不低于它的点数。</translation>
    </message>
    <message>
        <source>The loser pays in chips. The row below shows which value is higher.</source>
        <translation>输的一方付筹码。哪个点数更大，看下面一排就知道。</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>正在思考…</translation>
    </message>
    <message>
        <source>That was the last round.</source>
        <translation>最后一轮结束了。</translation>
    </message>
</context>
<context>
    <name>madang::editor::BrushBar</name>
    <message>
        <source>Select</source>
        <translation>选择</translation>
    </message>
</context>
<context>
    <name>madang::editor::DifficultyBox</name>
    <message numerus="yes">
        <source>%n move(s)</source>
        <translation>
            <numerusform>%n 步</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n change(s)</source>
        <translation>
            <numerusform>改 %n 处</numerusform>
        </translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>正在搜索…</translation>
    </message>
    <message>
        <source>No such map was found by changing only walls.</source>
        <translation>只改墙壁没有找到这样的地图。</translation>
    </message>
    <message>
        <source>No such map was found. Try another range, or a larger board.</source>
        <translation>没有找到这样的地图。换个范围，或把棋盘加大试试。</translation>
    </message>
</context>
<context>
    <name>madang::editor::EditorBoard</name>
    <message>
        <source>%1. Removing it would not change the shortest solution.</source>
        <translation>%1。去掉它，最少步数也不变。</translation>
    </message>
    <message>
        <source>Not needed</source>
        <translation>多余</translation>
    </message>
</context>
<context>
    <name>madang::editor::EditorPage</name>
    <message>
        <source>Drawing</source>
        <translation>正在绘制的地图</translation>
    </message>
    <message>
        <source>Show solution</source>
        <translation>演示解法</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Tilt maps (*.tilt)</source>
        <translation>倾斜迷宫地图 (*.tilt)</translation>
    </message>
    <message>
        <source>Untitled map</source>
        <translation>未命名地图</translation>
    </message>
    <message>
        <source>My map</source>
        <translation>我的地图</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>重做</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>%1 · not saved</source>
        <translation>%1 · 未保存</translation>
    </message>
    <message numerus="yes">
        <source>This file has %n map(s).</source>
        <translation>
            <numerusform>这个文件里有 %n 张地图。</numerusform>
        </translation>
    </message>
    <message>
        <source>Play it</source>
        <translation>试玩</translation>
    </message>
    <message>
        <source>Drag a piece to move it, or select a rectangle. Right-click for more.</source>
        <translation>拖动棋子来移动，或框选一块区域。右键有更多操作。</translation>
    </message>
    <message>
        <source>New file</source>
        <translation>新文件</translation>
    </message>
    <message>
        <source>Keep it as it is</source>
        <translation>保持原样</translation>
    </message>
    <message>
        <source>Change the difficulty</source>
        <translation>调整难度</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>分享</translation>
    </message>
</context>
<context>
    <name>madang::editor::MapDocument</name>
    <message>
        <source>That file has source code or other text around its maps. Only maps, titles and notes are saved.</source>
        <translation>该文件的地图周围有源代码或其他文字。只会保存地图、标题和备注。</translation>
    </message>
</context>
<context>
    <name>madang::editor::MapStrip</name>
    <message>
        <source>Maps in this file</source>
        <translation>此文件中的地图</translation>
    </message>
    <message>
        <source>Add a map</source>
        <translation>添加地图</translation>
    </message>
</context>
<context>
    <name>madang::editor::PackEditing</name>
    <message>
        <source>Sorting…</source>
        <translation>正在排序…</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>The easiest map now comes first.</source>
        <translation>已从易到难排好。</translation>
    </message>
    <message>
        <source>The maps changed meanwhile, so they were not sorted.</source>
        <translation>地图在此期间有改动，所以没有排序。</translation>
    </message>
</context>
<context>
    <name>madang::editor::ShareDialog</name>
    <message>
        <source>A page holds only the first %L1 maps.</source>
        <translation>网页只能容纳前 %L1 张地图。</translation>
    </message>
    <message numerus="yes">
        <source>%n unfinished map(s) will be left out. A map needs one hole and a red.</source>
        <translation>
            <numerusform>%n 张没画完的地图不会包含在内。地图需要一个洞和至少一枚红棋子。</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>复制(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Print…</source>
        <translation>打印(&amp;P)…</translation>
    </message>
    <message>
        <source>&amp;Save…</source>
        <translation>保存(&amp;S)…</translation>
    </message>
    <message>
        <source>One file that anyone can play in a browser, on a phone too, with no Madang and no network.</source>
        <translation>一个文件，任何人都能用浏览器玩，手机也行，不需要 Madang，也不用联网。</translation>
    </message>
    <message>
        <source>For a message. A friend can paste it into Tilt. Ctrl+Shift+C copies this map at any time.</source>
        <translation>适合发消息，朋友可以粘贴到倾斜迷宫里。随时按 Ctrl+Shift+C 可复制这张地图。</translation>
    </message>
    <message>
        <source>On paper or as a PDF, with the answers. Ctrl+P prints at any time.</source>
        <translation>打印或存为 PDF，附带答案。随时按 Ctrl+P 可打印。</translation>
    </message>
    <message>
        <source>This map, as PNG or SVG.</source>
        <translation>把这张地图存为 PNG 或 SVG。</translation>
    </message>
</context>
<context>
    <name>madang::editor::WorksheetDialog</name>
    <message>
        <source>Working out the answers…</source>
        <translation>正在计算答案…</translation>
    </message>
    <message>
        <source>The answer key comes last, on a page of its own.</source>
        <translation>答案单独印在最后。</translation>
    </message>
    <message numerus="yes">
        <source>%n map(s) with no solution will be left out.</source>
        <translation>
            <numerusform>%n 张没有解法的地图不会打印。</numerusform>
        </translation>
    </message>
    <message>
        <source>Print a worksheet</source>
        <translation>打印练习纸</translation>
    </message>
</context>
<context>
    <name>madang::race::OddsBar</name>
    <message>
        <source>Chance to win</source>
        <translation>胜率</translation>
    </message>
</context>
<context>
    <name>madang::race::RaceBoard</name>
    <message>
        <source>%1 (misses a turn)</source>
        <translation>%1（停一回合）</translation>
    </message>
</context>
<context>
    <name>madang::race::RacePage</name>
    <message>
        <source>House rule: no chains</source>
        <translation>自定义规则：不连锁</translation>
    </message>
    <message>
        <source>House rule: a bomb sends back 6</source>
        <translation>自定义规则：轰炸只退 6 格</translation>
    </message>
    <message>
        <source>Its victim goes back 6 squares, not to the start.</source>
        <translation>被炸的棋子后退 6 格，而不是回到起点。</translation>
    </message>
    <message>
        <source>Race track</source>
        <translation>赛道</translation>
    </message>
    <message>
        <source>Game over</source>
        <translation>游戏结束</translation>
    </message>
    <message>
        <source>The first to the finish wins.</source>
        <translation>先到终点者获胜。</translation>
    </message>
    <message>
        <source>Chance to win, move by move</source>
        <translation>胜率走势</translation>
    </message>
    <message>
        <source>Odds</source>
        <translation>胜率</translation>
    </message>
    <message>
        <source>Only the square you roll onto takes effect. A piece moved by an effect triggers nothing more.</source>
        <translation>只有掷骰走到的格子才生效。被效果移动的棋子不再触发别的效果。</translation>
    </message>
    <message>
        <source>Lucky wheel: pick whom to swap with or bomb.</source>
        <translation>幸运轮盘：选择要交换位置或轰炸的对手。</translation>
    </message>
</context>
<context>
    <name>madang::tilt::CalendarDialog</name>
    <message>
        <source>&amp;Play</source>
        <translation>开始玩(&amp;P)</translation>
    </message>
    <message numerus="yes">
        <source>%n day(s) in a row</source>
        <translation>
            <numerusform>连续 %n 天</numerusform>
        </translation>
    </message>
    <message>
        <source>Easy on Monday, hard on Sunday</source>
        <translation>周一简单，周日最难</translation>
    </message>
    <message>
        <source>Copied: %1</source>
        <translation>已复制：%1</translation>
    </message>
    <message numerus="yes">
        <source>Solved in %n move(s): %1</source>
        <translation>
            <numerusform>用 %n 步过关：%1</numerusform>
        </translation>
    </message>
    <message>
        <source>Ready to play. Earlier days count too.</source>
        <translation>现在就能玩。补做以前的也算数。</translation>
    </message>
    <message>
        <source>This puzzle comes on its day.</source>
        <translation>这道题到那天才会出现。</translation>
    </message>
    <message>
        <source>MMMM yyyy</source>
        <comment>a format of QDate</comment>
        <translation>yyyy年M月</translation>
    </message>
</context>
<context>
    <name>madang::tilt::LevelBrowser</name>
    <message>
        <source>“%1” cannot be read. %2</source>
        <translation>无法读取“%1”。%2</translation>
    </message>
    <message>
        <source>Continue: level %1</source>
        <translation>继续第 %1 关</translation>
    </message>
</context>
<context>
    <name>madang::tilt::MapImport</name>
    <message>
        <source>“%1” was not opened. %2</source>
        <translation>未能打开“%1”。%2</translation>
    </message>
    <message>
        <source>The text was not pasted. %1</source>
        <translation>未能粘贴。%1</translation>
    </message>
    <message>
        <source>Tilt maps (*.tilt *.txt *.csv *.html)</source>
        <translation>倾斜迷宫地图 (*.tilt *.txt *.csv *.html)</translation>
    </message>
</context>
<context>
    <name>madang::tilt::NumbersDialog</name>
    <message numerus="yes">
        <source>%n map(s). The first is shown.</source>
        <translation>
            <numerusform>共 %n 张地图，显示的是第一张。</numerusform>
        </translation>
    </message>
    <message>
        <source>A map of %1 × %2, ready to play.</source>
        <translation>%1 × %2 的地图，可以开始玩了。</translation>
    </message>
    <message>
        <source>Use this map</source>
        <translation>使用这张地图</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>开始玩</translation>
    </message>
</context>
<context>
    <name>madang::tilt::RandomDialog</name>
    <message>
        <source>%1: %2 to %3 moves</source>
        <translation>%1：%2 到 %3 步</translation>
    </message>
    <message numerus="yes">
        <source>Searching. The longest so far takes %n move(s). A small board may have no room for more.</source>
        <translation>
            <numerusform>正在寻找，目前最长的要 %n 步。棋盘太小时可能没有更长的。</numerusform>
        </translation>
    </message>
    <message>
        <source>Make a puzzle</source>
        <translation>生成关卡</translation>
    </message>
</context>
<context>
    <name>madang::tilt::StarGoals</name>
    <message numerus="yes">
        <source>%n move(s)</source>
        <translation>
            <numerusform>%n 步</numerusform>
        </translation>
    </message>
    <message>
        <source>Three stars: %1. Two stars: %2. %3</source>
        <translation>三颗星：%1。两颗星：%2。%3</translation>
    </message>
    <message>
        <source>With hints: %1</source>
        <translation>用提示的记录：%1</translation>
    </message>
    <message>
        <source>Your best: %1</source>
        <translation>最佳记录：%1</translation>
    </message>
    <message>
        <source>any</source>
        <comment>number of moves</comment>
        <translation>过关即可</translation>
    </message>
    <message numerus="yes">
        <source>move(s)</source>
        <comment>after a large number</comment>
        <translation>
            <numerusform>步</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>madang::tilt::TiltBoard</name>
    <message>
        <source>Tilt up</source>
        <translation>向上倾斜</translation>
    </message>
    <message>
        <source>Tilt down</source>
        <translation>向下倾斜</translation>
    </message>
    <message>
        <source>Tilt left</source>
        <translation>向左倾斜</translation>
    </message>
    <message>
        <source>Tilt right</source>
        <translation>向右倾斜</translation>
    </message>
</context>
<context>
    <name>madang::tilt::TiltPage</name>
    <message>
        <source>“%1” cannot be played yet. %2</source>
        <translation>“%1”还不能玩。%2</translation>
    </message>
    <message>
        <source>Edit a copy</source>
        <translation>编辑副本</translation>
    </message>
    <message>
        <source>Tilt board</source>
        <translation>倾斜迷宫棋盘</translation>
    </message>
    <message>
        <source>Game over</source>
        <translation>游戏结束</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>重新开始</translation>
    </message>
    <message>
        <source>Solved!</source>
        <translation>过关！</translation>
    </message>
    <message numerus="yes">
        <source>Every red is in, after %n move(s).</source>
        <translation>
            <numerusform>用了 %n 步，红棋子全部入洞。</numerusform>
        </translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>再玩一局</translation>
    </message>
    <message>
        <source>Back to editor</source>
        <translation>返回编辑器</translation>
    </message>
    <message>
        <source>Next level</source>
        <translation>下一关</translation>
    </message>
    <message numerus="yes">
        <source>Every red is in, after %n move(s) and with hints.</source>
        <translation>
            <numerusform>借助提示，用了 %n 步，红棋子全部入洞。</numerusform>
        </translation>
    </message>
    <message>
        <source>The map was copied. Paste it into a message to share it.</source>
        <translation>地图已复制，粘贴到消息里就能分享。</translation>
    </message>
    <message>
        <source>%1 · %2 of %3</source>
        <translation>%1 · %2/%3</translation>
    </message>
    <message>
        <source>Take it back</source>
        <translation>退回一步</translation>
    </message>
    <message>
        <source>Start over</source>
        <translation>从头再来</translation>
    </message>
    <message>
        <source>All levels</source>
        <translation>全部关卡</translation>
    </message>
    <message>
        <source>Another puzzle</source>
        <translation>再来一关</translation>
    </message>
    <message>
        <source>That is how to solve it</source>
        <translation>就是这样解的</translation>
    </message>
    <message>
        <source>Now solve it yourself to earn stars.</source>
        <translation>现在自己解一遍，就能得到星星。</translation>
    </message>
    <message>
        <source>Try it myself</source>
        <translation>我自己试试</translation>
    </message>
    <message>
        <source>Perfect!</source>
        <translation>完美！</translation>
    </message>
    <message>
        <source>Copied: %1</source>
        <translation>已复制：%1</translation>
    </message>
    <message>
        <source>Calendar</source>
        <translation>日历</translation>
    </message>
    <message>
        <source>Today&apos;s puzzle</source>
        <translation>今日谜题</translation>
    </message>
    <message>
        <source>Copy result</source>
        <translation>复制成绩</translation>
    </message>
</context>
</TS>
