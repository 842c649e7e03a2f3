<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
<context>
    <name>AboutDialog</name>
    <message>
        <source>About Madang</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Madang</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The yard where games are played: five table games in Korean, Chinese and English.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Made with Qt. Bridge analysis is by DDS, from Bo Haglund and Soren Hein. The Korean and Chinese texts are model-written.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ArrangeDialog</name>
    <message>
        <source>Arrange your card</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your card</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Clear</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Fill the rest at random</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click the cells in order, or type an entry and press Enter. Drag, or press Shift and an arrow, to swap.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>AuctionDialog</name>
    <message>
        <source>The auction</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bidding box</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Take back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>C&amp;lear</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Let the computers &amp;finish</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Contract</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Level of the contract</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trumps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Doubling</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Declarer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>L&amp;ead</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Apply</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>BiddingBox</name>
    <message>
        <source>Level %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A bid at this level undertakes to win %1 of the 13 tricks.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Point at any call to see what it says.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>BiddingWords</name>
    <message>
        <source>Pass</source>
        <comment>a call</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Opening bid</source>
        <comment>a call</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>open</source>
        <comment>the aim of a call</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Strong no-trumps</source>
        <comment>a call</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>show a strong, even hand</source>
        <comment>the aim of a call</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Weak two</source>
        <comment>a call</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>take away their room</source>
        <comment>the aim of a call</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pre-empt</source>
        <comment>a call</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New suit</source>
        <comment>a call</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>show a suit</source>
        <comment>the aim of a call</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Jump shift</source>
        <comment>a call</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>show great strength</source>
        <comment>the aim of a call</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reverse</source>
        <comment>a call</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>show a second suit and extra strength</source>
        <comment>the aim of a call</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Raise</source>
        <comment>a call</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>support partner</source>
        <comment>the aim of a call</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Limit raise</source>
        <comment>a call</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>support partner and invite game</source>
        <comment>the aim of a call</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pre-emptive raise</source>
        <comment>a call</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Long suit</source>
        <comment>a call</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>show the long suit</source>
        <comment>the aim of a call</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No-trumps</source>
        <comment>a call</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>show your strength</source>
        <comment>the aim of a call</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Overcall</source>
        <comment>a call</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>come in</source>
        <comment>the aim of a call</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Weak jump overcall</source>
        <comment>a call</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Completes the transfer</source>
        <comment>a call</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>do as partner asks</source>
        <comment>the aim of a call</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Preference</source>
        <comment>a call</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>go back to partner&apos;s suit</source>
        <comment>the aim of a call</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shows strength</source>
        <comment>a call</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For penalties</source>
        <comment>a call</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>play to defeat them</source>
        <comment>the aim of a call</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Part score</source>
        <comment>a call</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>look for the best contract</source>
        <comment>the aim of a call</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Competes</source>
        <comment>a call</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>compete</source>
        <comment>the aim of a call</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Invitation</source>
        <comment>a call</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>invite game</source>
        <comment>the aim of a call</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Game</source>
        <comment>a call</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>go for game</source>
        <comment>the aim of a call</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slam</source>
        <comment>a call</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>go for slam</source>
        <comment>the aim of a call</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Takeout double</source>
        <comment>a call</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ask for partner&apos;s best suit</source>
        <comment>the aim of a call</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Negative double</source>
        <comment>a call</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>show the suits that nobody has bid</source>
        <comment>the aim of a call</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slam invitation</source>
        <comment>a call</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ask partner for slam if near the top of the range</source>
        <comment>the aim of a call</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Strong 2♣</source>
        <comment>a call</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>show a very strong hand of any shape</source>
        <comment>the aim of a call</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Waiting bid</source>
        <comment>a call</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>wait for more from partner</source>
        <comment>the aim of a call</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stayman</source>
        <comment>a call</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ask for a four-card major</source>
        <comment>the aim of a call</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Answer to Stayman</source>
        <comment>a call</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>deny a four-card major</source>
        <comment>the aim of a call</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Transfer</source>
        <comment>a call</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>have partner bid the next suit up</source>
        <comment>the aim of a call</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Minor-suit relay</source>
        <comment>a call</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>have partner bid 3♣, and stop in a long minor</source>
        <comment>the aim of a call</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Jacoby 2NT</source>
        <comment>a call</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>agree partner&apos;s major and insist on game</source>
        <comment>the aim of a call</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Short suit</source>
        <comment>a call</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>show one card or none in that suit</source>
        <comment>the aim of a call</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Jordan 2NT</source>
        <comment>a call</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fourth suit forcing</source>
        <comment>a call</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ask partner for more</source>
        <comment>the aim of a call</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cue-bid raise</source>
        <comment>a call</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>show a strong raise of partner&apos;s suit</source>
        <comment>the aim of a call</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cue bid</source>
        <comment>a call</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>show strength and ask partner for more</source>
        <comment>the aim of a call</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Michaels cue bid</source>
        <comment>a call</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>show two long suits, with a major</source>
        <comment>the aim of a call</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unusual 2NT</source>
        <comment>a call</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>show the two lowest unbid suits</source>
        <comment>the aim of a call</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Asks for the minor</source>
        <comment>a call</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ask for partner&apos;s minor</source>
        <comment>the aim of a call</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Asks for a feature</source>
        <comment>a call</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ask for a high card in another suit</source>
        <comment>the aim of a call</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Feature</source>
        <comment>a call</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>show a high card in that suit</source>
        <comment>the aim of a call</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gerber</source>
        <comment>a call</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ask for aces</source>
        <comment>the aim of a call</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Blackwood</source>
        <comment>a call</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Asks for kings</source>
        <comment>a call</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ask for kings</source>
        <comment>the aim of a call</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Number of aces</source>
        <comment>a call</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>answer</source>
        <comment>the aim of a call</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Number of kings</source>
        <comment>a call</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No agreed meaning</source>
        <comment>a call</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Double</source>
        <comment>a call</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Redouble</source>
        <comment>a call</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2</source>
        <comment>a call and its name</comment>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n point(s)</source>
        <comment>of a hand</comment>
        <translation>
            <numerusform>%n point</numerusform>
            <numerusform>%n points</numerusform>
        </translation>
    </message>
    <message>
        <source>%1+ points</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>up to %1 points</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1–%2 points</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n ace(s)</source>
        <translation>
            <numerusform>%n ace</numerusform>
            <numerusform>%n aces</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n king(s)</source>
        <translation>
            <numerusform>%n king</numerusform>
            <numerusform>%n kings</numerusform>
        </translation>
    </message>
    <message>
        <source>no ace, or all four</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no king, or all four</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>about %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>balanced</source>
        <comment>a hand</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1+ %2</source>
        <comment>a suit length</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1+ in a major</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Partner should pass.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Partner goes on if near the top of the range.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Forcing: partner must not pass.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Neither partner may pass below game.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Partner can only guess what it shows.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is used to %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shows %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It says nothing new.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1.</source>
        <comment>a sentence</comment>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n card(s) in %1</source>
        <translation>
            <numerusform>%n card in %1</numerusform>
            <numerusform>%n cards in %1</numerusform>
        </translation>
    </message>
    <message>
        <source>a balanced hand</source>
        <comment>in a reason</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, so pass.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, so %2 with %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Together you have about %1 points and %2 cards in %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Together you have about %1 points.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>, </source>
        <comment>between facts</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <comment>facts of a hand</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>tell partner of the major</source>
        <comment>the aim of a call</comment>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>BingoDialogs</name>
    <message>
        <source>Use this card</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>House rule: people win a tie with computers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Otherwise all who finish on one call share first place.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is not in the word list.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%2” is not a number from 1 to %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep these cards</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make the cards</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take turns</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The computer will play at the Hard level instead.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>BingoEntry</name>
    <message>
        <source>Bingo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click a number on your card, or type it and press Enter.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>BingoPanel</name>
    <message>
        <source>Re&amp;match with the same cards</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Arran&amp;ge my card…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Hint</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Re&amp;view the game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bingo for a class</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Look at my card</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New game…</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>BingoPhone</name>
    <message>
        <source>Lines: %1 of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bingo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take turns calling something from your own card. It is marked on every card that has it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>A line is a full row, column or diagonal. The first to have %n line(s) wins.</source>
        <translation>
            <numerusform>A line is a full row, column or diagonal. The first to have %n line wins.</numerusform>
            <numerusform>A line is a full row, column or diagonal. The first to have %n lines wins.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>BingoWords</name>
    <message>
        <source>It calls any number at random.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It works on its fullest line.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It builds several lines at once.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You called %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With cards face up, it sees yours and is almost unbeatable.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Expert, its hints and the review need two players whose cards hold all the same numbers or words.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 called %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%1: %n line(s)</source>
        <translation>
            <numerusform>%1: %n line</numerusform>
            <numerusform>%1: %n lines</numerusform>
        </translation>
    </message>
    <message>
        <source>Class Bingo</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>With these cards, the first pupil wins after about %n call(s).</source>
        <translation>
            <numerusform>With these cards, the first pupil wins after about %n call.</numerusform>
            <numerusform>With these cards, the first pupil wins after about %n calls.</numerusform>
        </translation>
    </message>
    <message>
        <source>Bingo sets (*.bingo)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A draw</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bingo! You win</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pick a word to call.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pick a number to call.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>One call took them to the %n line(s) needed. More do not count.</source>
        <translation>
            <numerusform>One call took them to the %n line needed. More do not count.</numerusform>
            <numerusform>One call took them to the %n lines needed. More do not count.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>BoardFacts</name>
    <message>
        <source>Tricks with best play</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tricks, double dummy</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>BoardFile</name>
    <message>
        <source>More than one hand is missing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The card %1 is there twice.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%1 has %n card(s).</source>
        <translation>
            <numerusform>%1 has %n card.</numerusform>
            <numerusform>%1 has %n cards.</numerusform>
        </translation>
    </message>
    <message>
        <source>Board %1 on line %2 was skipped. %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A file can hold at most %L1 boards.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no complete deal in it, in PBN or LIN.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The deal is malformed: it needs a first seat and four hands.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>BoardWords</name>
    <message>
        <source>NS</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>EW</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>N</source>
        <comment>north</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>E</source>
        <comment>east</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>S</source>
        <comment>south</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>W</source>
        <comment>west</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Par: passed out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 by %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Par: %1 (%2 %3)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pass</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Everyone passed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Played in %1, for %n trick(s).</source>
        <translation>
            <numerusform>Played in %1, for %n trick.</numerusform>
            <numerusform>Played in %1, for %n tricks.</numerusform>
        </translation>
    </message>
    <message>
        <source>Contract: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lead: %1.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>BridgeCoach</name>
    <message>
        <source>Lead the top of touching honours.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lead the fourth highest of a long suit, to set up its small cards.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Draw trumps: the other side still has %n, and could ruff your winners.</source>
        <translation>
            <numerusform>Draw trumps: the other side still has %n, and could ruff your winners.</numerusform>
            <numerusform>Draw trumps: the other side still has %n, and could ruff your winners.</numerusform>
        </translation>
    </message>
    <message>
        <source>Cash a winner: the other side has no higher %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ruff a loser: the hand opposite has no %1 left, and can trump it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lead towards the honours opposite for a finesse: it gains if the next player holds %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Finesse: only %1 is higher, and it may be in the hand that has just played.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ruff: this hand cannot follow suit, and its trump beats the cards so far.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep a guard: %1 needs all the small cards beside it, so throw another suit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Second hand low: partner plays last, so save your high cards.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Third hand high: win the trick, or make the last player pay for it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Win the trick with the lowest card that does it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No other card is plainly better.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%1 was no mistake by what could be seen. As the cards lay, %2 would have won %n more trick(s).</source>
        <translation>
            <numerusform>%1 was no mistake by what could be seen. As the cards lay, %2 would have won %n more trick.</numerusform>
            <numerusform>%1 was no mistake by what could be seen. As the cards lay, %2 would have won %n more tricks.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 cost %n trick(s), and %2 was better.</source>
        <translation>
            <numerusform>%1 cost %n trick, and %2 was better.</numerusform>
            <numerusform>%1 cost %n tricks, and %2 was better.</numerusform>
        </translation>
    </message>
    <message>
        <source>Right!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That is possible too</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not by the system</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 fits this hand, but the computer would choose otherwise.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not the system&apos;s call with this hand.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 shows %2, and is not the system&apos;s call with this hand.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>has only passed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 or more cards in %2 together.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No suit of eight cards together is known yet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Openings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Responses to a suit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Opener&apos;s second call</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stayman</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Transfers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Weak twos and pre-empts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Overcalls</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Doubles</source>
        <comment>in bridge</comment>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>It was a best card in %1 of %n trial deal(s) of the cards that you cannot see.</source>
        <translation>
            <numerusform>It was a best card in %1 of %n trial deal of the cards that you cannot see.</numerusform>
            <numerusform>It was a best card in %1 of %n trial deals of the cards that you cannot see.</numerusform>
        </translation>
    </message>
    <message>
        <source>A bid names trumps and tricks past six: 1♥ offers seven tricks with ♥ as trumps. The highest bid is played.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each call also tells partner about your hand, by a system of agreed meanings. Point at one to read it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A side with red names is vulnerable: it scores more for a game, and pays more for failing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The difference between the two tables&apos; scores becomes IMPs: 1 for 20 points, 5 for 170, 11 for 500, and at most 24.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>BridgeEntry</name>
    <message>
        <source>Bridge</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bridge boards (*.pbn *.lin)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Boards dealt</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n set(s) dealt</source>
        <translation>
            <numerusform>%n set dealt</numerusform>
            <numerusform>%n sets dealt</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n board(s) dealt to conditions</source>
        <translation>
            <numerusform>%n board dealt to conditions</numerusform>
            <numerusform>%n boards dealt to conditions</numerusform>
        </translation>
    </message>
    <message>
        <source>Matches</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a way to play, or drop a PBN or LIN file here. Space deals.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>BridgePanel</name>
    <message>
        <source>Stop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Previous board</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Next board</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Double-dummy &amp;analysis</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Hide hands</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Letters in place of symbols</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chart of th&amp;e set…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Save as…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>US &amp;Letter paper, not A4</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Copy board as text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy board as P&amp;BN</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New set…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Deal a new set like the last</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New &amp;set…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Deal &amp;more boards…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add boards from the clip&amp;board</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add boards from a &amp;file…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Note, dealer, event and date…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Swap two cards</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Turn this board clockwise</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rede&amp;al this board</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>M&amp;ove it up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move it do&amp;wn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Delete this board</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Renu&amp;mber from 1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sa&amp;ve</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Print…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save as P&amp;DF…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Paste as a new set</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play as…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pla&amp;y this board</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Review the play</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Review the play</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Other ways to play…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Auction, contract and &amp;lead…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>F&amp;ill in all the auctions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save for a dealing &amp;machine…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rotate the boards, so that &amp;every seat gets to be declarer</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>BridgePhone</name>
    <message>
        <source>The side with more points chooses trumps, and how many tricks it aims for.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bid to name trumps and how many tricks past six your side will take. Three passes end the bidding.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A trick is one card from each player. Follow suit if you can. The highest trump wins it, or else the highest card of the suit led.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your partner sits opposite. Declarer also plays the partner&apos;s open hand, called dummy.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2</source>
        <comment>a part of a score</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your hand</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The auction</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Last trick</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This trick</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bid %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pick a card</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n trick(s)</source>
        <translation>
            <numerusform>%n trick</numerusform>
            <numerusform>%n tricks</numerusform>
        </translation>
    </message>
    <message>
        <source>Pick a contract</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>BridgeStage</name>
    <message>
        <source>Edit</source>
        <comment>button</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Boards</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>+ Add boards</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bridge table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ways to play</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>BriefWords</name>
    <message>
        <source>exactly %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>at least %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>at most %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1–%2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 points</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a balanced hand</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cards in %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cards in a major</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cards in a minor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>any cards</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, or else %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 have %2 between them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is the dealer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a good suit in %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The computers begin %1.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>CalendarDialog</name>
    <message>
        <source>Puzzle of the day</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Days</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Copy result</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Previous month</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next month</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>CardCheck</name>
    <message>
        <source>Check a card</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Card number</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bingo so far</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>CardForm</name>
    <message>
        <source>Card si&amp;ze</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Lines to win</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fill &amp;with</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Numbers from 1 to</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Words</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Highest number</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>CardOnPhone</name>
    <message>
        <source>Called so far: %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>CardSheets</name>
    <message>
        <source>Write a different number from 1 to %1 in each cell.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n line(s) to win</source>
        <translation>
            <numerusform>%n line to win</numerusform>
            <numerusform>%n lines to win</numerusform>
        </translation>
    </message>
    <message>
        <source>Name: ______________</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Call sheet: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Word list: %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>CellEditing</name>
    <message>
        <source>Copied. Select a cell, and paste it there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This map has no room for that.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Cells</name>
    <message>
        <source>Empty</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wall</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Green</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Red</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hole</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Row %1, column %2: %3</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Characters</name>
    <message>
        <source>Cat</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bear</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Owl</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rabbit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Robot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Frog</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fox</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pig</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chick</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Elephant</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Penguin</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sheep</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>CheckWords</name>
    <message numerus="yes">
        <source>%1 (%n pupil(s))</source>
        <translation>
            <numerusform>%1 (%n pupil)</numerusform>
            <numerusform>%1 (%n pupils)</numerusform>
        </translation>
    </message>
    <message>
        <source>none</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no card %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Card %1: Bingo! It won after %n call(s).</source>
        <translation>
            <numerusform>Card %1: Bingo! It won after %n call.</numerusform>
            <numerusform>Card %1: Bingo! It won after %n calls.</numerusform>
        </translation>
    </message>
    <message>
        <source>Card %1: show the answer to this clue first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Card %1: not yet. It has %n line(s) of %2.</source>
        <translation>
            <numerusform>Card %1: not yet. It has %n line of %2.</numerusform>
            <numerusform>Card %1: not yet. It has %n lines of %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>Not started</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Call %1 of %2</source>
        <comment>for a class</comment>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n line(s) to win</source>
        <translation>
            <numerusform>%n line to win</numerusform>
            <numerusform>%n lines to win</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n call(s) from Bingo</source>
        <translation>
            <numerusform>%n call from Bingo</numerusform>
            <numerusform>%n calls from Bingo</numerusform>
        </translation>
    </message>
    <message>
        <source>Bingo!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Has Bingo, but has not said so</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Most often missed: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Most often marked wrongly: %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ClassDialog</name>
    <message>
        <source>Bingo for a class</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give it a title</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Title</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Number of cards</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>F&amp;ree centre</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ClassPage</name>
    <message>
        <source>The call</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Print the cards…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New round</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change the set…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back to the table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save &amp;as…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Print, or save as PDF…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start the show</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The class…</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>CoachWords</name>
    <message>
        <source>row %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>column %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a diagonal</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n line(s)</source>
        <comment>that a call makes</comment>
        <translation>
            <numerusform>%n line</numerusform>
            <numerusform>%n lines</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 finishes %2 for %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 wins the game at once.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 forces %2 to call %3. Any other call loses.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It finishes no line for %1, and brings none within one call.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 wins the game for %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 lets %2 win by calling %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Best call: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The other side wins unless they make a mistake.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With best play, you cannot lose.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You will win if you make no mistakes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>You need about %n more call(s).</source>
        <translation>
            <numerusform>You need about %n more call.</numerusform>
            <numerusform>You need about %n more calls.</numerusform>
        </translation>
    </message>
    <message>
        <source>A win slipped away</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A draw slipped away</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Already lost</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Still level</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Still winning</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No short reason sets these two calls apart. Step through both rows under the cards to see how each goes on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Against best play, no call could have saved the game for %2 here, not %1 either.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>After %1, best play still gives %2 a draw.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>After %1, best play still gives %2 a win.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Better: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You called %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 called %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A draw, with best play</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A win for %1, with best play</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 finishes none.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 finishes only %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%1 leaves %2 just %n call(s) short for %3.</source>
        <translation>
            <numerusform>%1 leaves %2 just %n call short for %3.</numerusform>
            <numerusform>%1 leaves %2 just %n calls short for %3.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 does that for none.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 does that for only %2.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Conditions</name>
    <message>
        <source>No hand meets all the conditions for %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The hands need at least %1 HCP between them, and the pack has 40.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The hands may have at most %1 HCP between them, and the pack has 40.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: the hands need at least %2 between them, and there are 13.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: the hands may have at most %2 between them, and there are 13.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No deal meets all these conditions together.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>North</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>East</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>South</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>West</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Spades</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hearts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Diamonds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clubs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The card %1 is required in two different hands.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No two hands meet all the conditions for %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>North–South</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>East–West</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The computers never make call %1 of this auction, which is %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Call %1 of this auction, which is %2, does not go with the other conditions.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>DealDialog</name>
    <message>
        <source>&amp;Boards</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Event</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Seed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Recipe</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your own conditions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Keep as a recipe…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Forget this recipe</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Dealer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each in turn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None</source>
        <comment>no seed</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write 4, 15-17 or 8+, and leave the rest empty. A major is ♠ or ♥, and a minor ♦ or ♣. A good suit has two of the top three cards, or three of the top five. In “Must hold”, x is any card from 2 to 9: AKxx.Q.. is four spades and the ♥Q.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Deal to an &amp;auction…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Quiet opponents</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>DetailsDialog</name>
    <message>
        <source>&amp;Note for this board</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Dealer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Vulnerability</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Event</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Da&amp;te</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give &amp;all boards this event and date</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Apply</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write the date as year, month and day, such as 2026.12.25.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>DiagramWords</name>
    <message>
        <source>Board %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dealer %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None vulnerable</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>NS vulnerable</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>EW vulnerable</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Both vulnerable</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Dialogs</name>
    <message>
        <source>Madang</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>DiceEntry</name>
    <message>
        <source>Bluff Dice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Claim your roll, or bluff. Choose with the arrows or digits, then press Enter.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>DicePanel</name>
    <message>
        <source>Points, in the order of play</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New game…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Hint</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>DicePhone</name>
    <message>
        <source>Your claim</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hold to look</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Claim %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pick a claim</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chance to reach %1: %2 in 36</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Believe, and roll</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game ends after round %1, or when someone has fewer than 2 points.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game ends when someone has fewer than 2 points.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bluff Dice · round %1 of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bluff Dice · round %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Roll two dice in secret, and claim any value, true or not. The higher die is the tens: 3 and 4 make 43.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From low to high: 31 to 65, the doubles, 21, then 42. The stake is 1 point, but 2 for 21 and 3 for 42.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The next player may doubt it. If the claim was above the roll, whoever made it pays. If not, whoever doubted it pays.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Or they believe it, and roll. If that is lower than the claim, they pay. If it is higher, whoever made the claim pays.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Or they believe it, and roll. If that is lower than the claim, they pay. If not, nobody pays.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The most points win.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Roll your dice</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n pt(s)</source>
        <translation>
            <numerusform>%n pt</numerusform>
            <numerusform>%n pts</numerusform>
        </translation>
    </message>
    <message>
        <source>Claim any value, true or not. They run from low to high.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Do you believe it?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Doubt it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You said</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 said</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You had</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 had</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You rolled</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 rolled</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nobody pays</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>You win %n point(s)!</source>
        <translation>
            <numerusform>You win %n point!</numerusform>
            <numerusform>You win %n points!</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You lose %n point(s)</source>
        <translation>
            <numerusform>You lose %n point</numerusform>
            <numerusform>You lose %n points</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 ranks above %2.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>DiceWords</name>
    <message>
        <source>%1 · doubles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You claim</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 claims</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You claim %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 claims %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You doubt it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 doubts it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You believe it, and roll.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 believes it, and rolls.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The roll of %1 matches the claim of %2, so nobody pays.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The roll of %1 beats the claim of %2, so nobody pays.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>You pay %n point(s) to %1: the roll was %2, so %3 was a bluff.</source>
        <translation>
            <numerusform>You pay %n point to %1: the roll was %2, so %3 was a bluff.</numerusform>
            <numerusform>You pay %n points to %1: the roll was %2, so %3 was a bluff.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 pays %n point(s) to %2: the roll was %3, so %4 was a bluff.</source>
        <translation>
            <numerusform>%1 pays %n point to %2: the roll was %3, so %4 was a bluff.</numerusform>
            <numerusform>%1 pays %n points to %2: the roll was %3, so %4 was a bluff.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You pay %n point(s) to %1: the roll was %2, so %3 was no bluff.</source>
        <translation>
            <numerusform>You pay %n point to %1: the roll was %2, so %3 was no bluff.</numerusform>
            <numerusform>You pay %n points to %1: the roll was %2, so %3 was no bluff.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 pays %n point(s) to %2: the roll was %3, so %4 was no bluff.</source>
        <translation>
            <numerusform>%1 pays %n point to %2: the roll was %3, so %4 was no bluff.</numerusform>
            <numerusform>%1 pays %n points to %2: the roll was %3, so %4 was no bluff.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You rolled %2 and needed %3, so you give %1 %n point(s).</source>
        <translation>
            <numerusform>You rolled %2 and needed %3, so you give %1 %n point.</numerusform>
            <numerusform>You rolled %2 and needed %3, so you give %1 %n points.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 rolled %3 and needed %4, and so gives %2 %n point(s).</source>
        <translation>
            <numerusform>%1 rolled %3 and needed %4, and so gives %2 %n point.</numerusform>
            <numerusform>%1 rolled %3 and needed %4, and so gives %2 %n points.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You said %3, and %1 rolled %2, which is higher. You give %1 %n point(s).</source>
        <translation>
            <numerusform>You said %3, and %1 rolled %2, which is higher. You give %1 %n point.</numerusform>
            <numerusform>You said %3, and %1 rolled %2, which is higher. You give %1 %n points.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 said %4, and %2 rolled %3, which is higher. %1 gives %2 %n point(s).</source>
        <translation>
            <numerusform>%1 said %4, and %2 rolled %3, which is higher. %1 gives %2 %n point.</numerusform>
            <numerusform>%1 said %4, and %2 rolled %3, which is higher. %1 gives %2 %n points.</numerusform>
        </translation>
    </message>
    <message>
        <source>You could win %1, or lose %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No bluff was caught.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Boldest bluff: %1, who said %2 and had %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Best catch: %1, who knew that %2 was a bluff.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing to win or lose</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing to win, and you could lose %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing to lose, and you could win %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>BLUFF!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>NO BLUFF!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>TOO LOW!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>THE SAME!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>HIGHER!</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>DifficultyBox</name>
    <message>
        <source>Moves</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fewest moves</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>to</source>
        <comment>a range of moves</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Most moves</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change only walls</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Maps to choose from</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Let the pieces change too</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As many moves as possible</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>DlmWriter</name>
    <message>
        <source>A dealing machine needs boards without a gap, and board %1 is missing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A dealing machine needs each number once, and board %1 is there twice.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A dealing machine&apos;s file holds boards 1 to 99, and not board %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A DLM file holds only plain English letters, so the others were left out of the event&apos;s name.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>EditorEntry</name>
    <message>
        <source>Map Editor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a tool with 1 to 6, and paint with the mouse or the arrows and Space.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>EditorPanel</name>
    <message>
        <source>Play it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save &amp;as…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Enter as num&amp;bers…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Play it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show solution</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show &amp;solution</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy s&amp;hare code</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Mirror</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Add a map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dupli&amp;cate map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>R&amp;ename map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mo&amp;ve map earlier</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move map &amp;later</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rotat&amp;e</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mark &amp;unneeded pieces and walls</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change the difficulty</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;New file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make it as &amp;hard as possible</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change the &amp;difficulty</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>C&amp;lear the selection</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Print, or save as PDF…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sort by di&amp;fficulty</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>S&amp;hare…</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>EditorWords</name>
    <message>
        <source>Checking…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Impossible to win. Try adding or moving a wall.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Too complex to check. Try fewer pieces.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Solvable in %n move(s).</source>
        <translation>
            <numerusform>Solvable in %n move.</numerusform>
            <numerusform>Solvable in %n moves.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Can be won in at most %n move(s).</source>
        <translation>
            <numerusform>Can be won in at most %n move.</numerusform>
            <numerusform>Can be won in at most %n moves.</numerusform>
        </translation>
    </message>
    <message>
        <source>Map %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>EndingView</name>
    <message>
        <source>Play again</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>FeltPainter</name>
    <message>
        <source>Last trick</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Game</source>
        <comment>a contract</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Part score</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n trick(s)</source>
        <translation>
            <numerusform>%n trick</numerusform>
            <numerusform>%n tricks</numerusform>
        </translation>
    </message>
    <message>
        <source>No trumps</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n card(s)</source>
        <translation>
            <numerusform>%n card</numerusform>
            <numerusform>%n cards</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>FileDialogs</name>
    <message>
        <source>Open</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replace “%1”?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A file of that name is already there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose another &amp;name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Replace</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Korean</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Chinese</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Western</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Read the file as which kind of text?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose the language of the computer that it was made on. The file is not changed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Read as…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Some letters in “%1” could not be read, because it uses another text encoding.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” does not name its text encoding, so it was read as Western text.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>FileError</name>
    <message>
        <source>The file or its folder does not exist.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is a folder, not a file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file or its folder is read-only, or you have no permission to use it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no room left on the disk.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is larger than the limit of %1 MiB.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The system reports: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another program has it open. Close it there, and try again.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Flaw</name>
    <message>
        <source>The map needs a hole and a red piece.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The map needs a hole.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The map needs a red piece.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The map has more than one hole.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>GuestNotices</name>
    <message>
        <source>Play it here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give it to a computer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The guests&apos; phones show another game.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ask them over</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The guests are not in this game.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seat them</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>HandRecords</name>
    <message>
        <source>HCP</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hand records</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Page %1 of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Answers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What do you bid?</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n point(s)</source>
        <translation>
            <numerusform>%n point</numerusform>
            <numerusform>%n points</numerusform>
        </translation>
    </message>
    <message>
        <source>You are %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your call:</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>HelpDialog</name>
    <message>
        <source>How to play</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>InfoDialogs</name>
    <message>
        <source>Go to %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Version %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>sound (OpenAL Soft)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>phones (Qt WebSockets and qrcodegen)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>bridge analysis and the Expert&apos;s card play (DDS)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>word lists with quoted cells (libcsv)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This build lacks: %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>InviteDialog</name>
    <message>
        <source>Invite</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play from your phones</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Join the same Wi-Fi, and scan. There is nothing to install.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Network</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a network</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>QR code of the link</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Or type this into a browser:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Guests</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Play the seat at this screen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Give the seat to a computer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Remove this guest</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Lock the room</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Copy link</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Stop inviting</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Yes, let them in</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;No</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;I play too, as</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Host</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>LevelBrowser</name>
    <message>
        <source>Packs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Maps that you save in Documents/Madang appear here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Random puzzle…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Levels</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ListNotice</name>
    <message>
        <source>Anki’s first lines are not words: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Anki’s own columns were passed over: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Passed over at the top: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Row %1 was read, but may be a title or headings: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Empty columns were passed over: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Column %1 only marks the rows, and was passed over: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The words in column %1 may be row numbers: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By its heading, column %1 may have the words: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Column %1 was not read: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Columns %1 were not read: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Numbers like 1,000 were kept whole.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clues with no word were left out: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Repeats were left out: %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>MainWindow</name>
    <message>
        <source>&amp;File</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Settings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Animation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;How to play</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Follow the &amp;system</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Normal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Fast</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Off</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>S&amp;tatistics…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Keyboard shortcuts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;About Madang</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Volume</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Sound</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Faint</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Soft</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>F&amp;ull</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Full screen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Invite phones…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;People…</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>MapBox</name>
    <message>
        <source>Give it a title</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Title</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Width</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Height</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>MapError</name>
    <message>
        <source>“%1” is not a cell. Cells are the digits 1 to 5.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>This row has %n cell(s), but the map is %1 wide.</source>
        <translation>
            <numerusform>This row has %n cell, but the map is %1 wide.</numerusform>
            <numerusform>This row has %n cells, but the map is %1 wide.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This row has %n cell(s). A map is 2 to 11 cells wide.</source>
        <translation>
            <numerusform>This row has %n cell. A map is 2 to 11 cells wide.</numerusform>
            <numerusform>This row has %n cells. A map is 2 to 11 cells wide.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This map has %n row(s). A map has 2 to 11 rows.</source>
        <translation>
            <numerusform>This map has %n row. A map has 2 to 11 rows.</numerusform>
            <numerusform>This map has %n rows. A map has 2 to 11 rows.</numerusform>
        </translation>
    </message>
    <message>
        <source>A file can hold at most %L1 maps.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no map in it. A map is rows of the digits 1 to 5.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Line %1, column %2: %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 The file is not UTF-8 text. If it has full-width digits, its encoding must be chosen.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This web page has been cut short or changed, so its maps cannot be read.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>NetworkWords</name>
    <message>
        <source>Wi-Fi</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cable</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Network</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Virtual or VPN</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>NumbersDialog</name>
    <message>
        <source>Enter as numbers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type or paste a row on each line: 1 empty, 2 wall, 3 green, 4 red, 5 hole.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The digits of the map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Preview</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Omissions</name>
    <message>
        <source>Madang does not keep these tags: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is a match, and the other room was left out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tables and par that Madang did not save for these very boards were left out. Analysis gives new ones.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Text that belongs to no board starts here, and was left out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A “{” is never closed, so its comment was left out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The tag %1 is repeated, and only the first was kept.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” could not be used, and was left out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is too long, and its end was left out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Marks on calls or cards, such as “%1”, were left out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The note “%1” belongs to no call, and was left out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is not a call. The auction was left out from there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The auction does not start with the dealer, and was left out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The play has no contract, and was left out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The play contradicts the auction or the contract, since the wrong seat leads. It was left out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” cannot be the next card. The play was left out from there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The contract or the declarer is not the one that the auction leads to.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A LIN file has no place for the event, the site or the date. A PBN file has.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A LIN file has no place for tables and par.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A LIN file cannot hold a contract, its play or its result without the auction that leads to it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A LIN file cannot hold a result that differs from the play.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A LIN file cannot hold a comma in a name, or a “|”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A text diagram has only the number, the dealer, the vulnerability and the cards.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Board %1 on line %2: %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What the boards were dealt to is kept only in a PBN file that the window saves.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>OpponentBox</name>
    <message>
        <source>Difficulty</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Computer: Easy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Computer: Normal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Computer: Hard</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Computer: Expert</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Packs</name>
    <message>
        <source>Classic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>My maps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Other maps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Untitled map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Beginner</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Intermediate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Advanced</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Master</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Marathon</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Random puzzle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two tilts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Walls are brakes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Greens are brakes too</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every red must drop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mind the green</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From the editor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Puzzle of the day</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ddd d MMM yyyy</source>
        <comment>a date, in Qt&apos;s letters</comment>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>PageWords</name>
    <message>
        <source>Madang</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Connecting…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reconnecting…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Join the game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Room code</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The code is on the big screen.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your face</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Join</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Were you here before?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pick your name to get your seat back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>I am new</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>I was here before</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Asking the host…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>When they say yes at the big screen, the seat is yours.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The room is locked.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The room is full.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ask the host to let you in. This page then goes on by itself.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Try again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Menu</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Language</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How to play</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leave</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leave the game?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If you have a seat, a computer plays it to the end of this game.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Done</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose this</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take the mark off</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The screen has just changed. Tap again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That was not sent. Reconnecting…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your last tap may not have arrived. Have a look.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game cannot be reached</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The host is gone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This page keeps trying by itself. If the big screen shows a new code, scan that.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check that this phone is on the same Wi-Fi as the computer, with no VPN. If this page is inside another app, open it in your browser.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Thanks for playing!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The host has stopped inviting. Next time, scan the new code.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You are out of the room</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The host has taken you out of the room.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You have left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You can join again as a new guest.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open in another tab</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You are playing in another tab or window now.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play here instead</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Join again</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>PaperDialog</name>
    <message>
        <source>Preview</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save as P&amp;DF…</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>PeopleDialog</name>
    <message>
        <source>People</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Everyone has their own Tilt stars, statistics and bridge match. With two or more, a face in the corner of the window switches between them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Add a person</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>PersonRow</name>
    <message>
        <source>Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>PhoneWords</name>
    <message>
        <source>That is not the code. Look at the big screen.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The room is full.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Enter a name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another player has this name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That came too late.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Too many wrong codes. Scan the picture on the big screen, or try again in a minute.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The room is locked.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Someone has just taken this face. Pick another.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That seat cannot be yours.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>PlayDialog</name>
    <message>
        <source>&amp;Minibridge</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No bidding: the side with more points chooses trumps. It is the way to learn.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Any contract</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Against the computers, scored as in duplicate bridge.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Explore</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You play all four hands face up, and each card shows the tricks that it leads to.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Contract</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Level of the contract</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trumps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Doubling</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Undoubled</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Doubled</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Redoubled</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Declarer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Your part</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Declare</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Defend, and make the opening lead</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Defend, as the leader&apos;s partner</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>C&amp;omputers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ways to play</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Bridge</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bid and play, with a coach who explains every call.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Matc&amp;h</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Computers hold your cards at another table, so bad cards are no bad luck.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bidding &amp;practice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One call on each deal, and a verdict at once.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Length</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Topic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play the hand &amp;when partner declares</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>PlayFacts</name>
    <message>
        <source>Your side</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Partner has not bid. A game takes about 25 points together.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That is your side&apos;s two hands.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>PlayLauncher</name>
    <message>
        <source>Leave the match?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is not finished, and will not count.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Leave it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play it in %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bid and play this board</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play this board</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go on with the match</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go on playing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go on playing board %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go on with board %1 of an earlier set</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go on with board %1 of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The first two are partners, and so are the last two.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With bidding</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Without it, this is Minibridge.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>PlayPanel</name>
    <message>
        <source>Tricks won</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next &amp;deal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Hint</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next &amp;recorded card</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show me</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Try again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Points together</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play the computers from here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The auction</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The match</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leave the table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Other ways to play…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Claim or concede…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show &amp;me the better line</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Try again from there</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next recorded tric&amp;k</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back one card</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back one trick</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play the computers &amp;from here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Explain Minibridge as I play</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Expla&amp;in the calls</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Leave the table</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>PlayPictures</name>
    <message>
        <source>game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>slam</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The match</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Other table</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>PlayWords</name>
    <message>
        <source>Dummy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Declarer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Partner</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n point(s)</source>
        <translation>
            <numerusform>%n point</numerusform>
            <numerusform>%n points</numerusform>
        </translation>
    </message>
    <message>
        <source>Board %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Explore</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Minibridge</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Review</source>
        <comment>a game</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No contract</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 to play</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose the contract</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play from dummy</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Your side has %n point(s).</source>
        <translation>
            <numerusform>Your side has %n point.</numerusform>
            <numerusform>Your side has %n points.</numerusform>
        </translation>
    </message>
    <message>
        <source>Lead any card.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Follow suit: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No %1 left, so play any card.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trumps are %1. Even the lowest trump beats every card of another suit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whoever wins a trick starts the next one. The ace is the highest card.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose the contract first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You must follow suit while you can: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play from your own hand.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Game in %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Part score in %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The side with more points declares.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Declarer needs %1 of the 13 tricks.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You need %1 of the 13 tricks.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Your side needs %n trick(s) to defeat it.</source>
        <translation>
            <numerusform>Your side needs %n trick to defeat it.</numerusform>
            <numerusform>Your side needs %n tricks to defeat it.</numerusform>
        </translation>
    </message>
    <message>
        <source>You choose: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 chooses: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You lead %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 leads %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You play %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 plays %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You win trick %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 wins trick %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>20 points each</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You made it!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You defeated it!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Declarer made it</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n trick(s) short</source>
        <translation>
            <numerusform>One trick short</numerusform>
            <numerusform>%n tricks short</numerusform>
        </translation>
    </message>
    <message>
        <source>Neither side has more, so there is no contract.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Declarer scores %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your side scores %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You cannot win this trick, so throw away a card that you do not need.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Declarer %1, defenders %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your side has won %1, and theirs %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tricks for declarer: %1. With best play by everyone: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tricks for declarer: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bidding practice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bridge</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your call</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play for partner</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>You hold %n point(s).</source>
        <translation>
            <numerusform>You hold %n point.</numerusform>
            <numerusform>You hold %n points.</numerusform>
        </translation>
    </message>
    <message>
        <source>You and the player opposite are a side, and you win tricks together: a trick is one card from each player.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An ace counts 4 points, a king 3, a queen 2 and a jack 1, and your side has more, so you set the goal.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trumps are a suit that beats the rest: take ♠ or ♥ if your two hands hold eight, and otherwise NT, no trumps.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Game needs more tricks than a part score and scores far more, so try it with 25 points.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You lead first: a low card of your longest suit is a good start.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play the suit that was led if you can: its highest card wins the trick.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is your partner&apos;s turn, so play from that hand.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1.</source>
        <comment>a sentence</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <comment>a player and their cards</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You call: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 calls: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The contract is %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%1 of the last %n trick(s) claimed.</source>
        <translation>
            <numerusform>%1 of the last %n trick claimed.</numerusform>
            <numerusform>%1 of the last %n tricks claimed.</numerusform>
        </translation>
    </message>
    <message>
        <source>Passed out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nobody bid, so nobody scores.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Madang was built without the DDS library, so there is no Expert, review of the cards or count of tricks.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You are declarer, so you also choose the cards of your partner&apos;s open hand, called dummy.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A trump is winning this trick, but you must still play the suit that was led.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your turn to play</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The coach&apos;s answer</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Players</name>
    <message>
        <source>Person</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Easy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Normal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hard</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Expert</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>PrintOptions</name>
    <message>
        <source>&amp;Layout</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hand records, 18 to a page</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Large diagrams with auction and notes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seat</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Red hearts and diamonds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Print the boards</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Tricks with best play, and par</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The boards are not numbered in order. The Edit menu can renumber them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hands for each seat</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“What do you bid?”, with answers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All four</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Printing</name>
    <message>
        <source>PDF files (*.pdf)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The pages were sent to the printer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The printer did not take the pages.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No printer is set up on this computer. Save as PDF instead.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>PupilPhone</name>
    <message>
        <source>What is the answer? Tap it if you have it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tap it if it is on your card.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wait for the first call.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lines: %1 of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bingo!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your card is right.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your Bingo was heard. It is checked when the answer is shown.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You have won, and can play on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not yet: what is crossed out has not been called.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 · card %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>When something on your card is called, tap it. Tap it again to take the mark off.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>A line is a full row, column or diagonal. When you have %n line(s), press Bingo!</source>
        <translation>
            <numerusform>A line is a full row, column or diagonal. When you have %n line, press Bingo!</numerusform>
            <numerusform>A line is a full row, column or diagonal. When you have %n lines, press Bingo!</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>PupilsDialog</name>
    <message>
        <source>The class</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Card</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How near</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>QuickGame</name>
    <message>
        <source>&amp;Quick game. Claims for each player:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Claims for each player</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>RaceEntry</name>
    <message>
        <source>Flying Chess</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Press Space or click the die to roll. Point at a square to see what it does.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>RacePanel</name>
    <message>
        <source>Die</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Roll the die</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Squares, in the order of play</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New game…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Roll the die</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show the &amp;odds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Hint</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Roll for &amp;me, until there is a choice</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>RacePhone</name>
    <message>
        <source>Roll the die</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lucky wheel: pick whom to swap with or bomb.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Flying Chess</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 · misses a turn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Roll the die, and move that far. The first to reach 99 wins.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Land on someone, and they go back 6. A mine sends you back 6, a tunnel takes you forward 10, and a pause costs you a turn.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At the lucky wheel, swap places with someone or bomb them back 6.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At the lucky wheel, swap places with someone or bomb them back to the start.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You will miss your next turn.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n square(s) to go.</source>
        <translation>
            <numerusform>%n square to go.</numerusform>
            <numerusform>%n squares to go.</numerusform>
        </translation>
    </message>
    <message>
        <source>You rolled</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 rolled</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The squares ahead</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pick one</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wheel</source>
        <comment>on a small chip</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pause</source>
        <comment>on a small chip</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Finish</source>
        <comment>on a small chip</comment>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>RaceWords</name>
    <message>
        <source>Lucky wheel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mine</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pause</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time tunnel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Swap or bomb</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back 6</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Miss a turn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Forward 10</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start. Nobody is sent back from here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Finish. The first to get here wins.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Square %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Square %1 · %2: %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You roll %1 and go to %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 rolls %2 and goes to %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You hit a mine: back to %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 hits a mine: back to %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You take the tunnel to %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 takes the tunnel to %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You must miss a turn.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 must miss a turn.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You reach the lucky wheel.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 reaches the lucky wheel.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You swap places with %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 swaps places with %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You bomb %1 back to %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 bombs %2 back to %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You sit this turn out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 sits this turn out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You are bumped back to %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is bumped back to %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bomb %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>The lead changed %n time(s)</source>
        <translation>
            <numerusform>The lead changed %n time</numerusform>
            <numerusform>The lead changed %n times</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n bomb(s)</source>
        <translation>
            <numerusform>%n bomb</numerusform>
            <numerusform>%n bombs</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n swap(s)</source>
        <translation>
            <numerusform>%n swap</numerusform>
            <numerusform>%n swaps</numerusform>
        </translation>
    </message>
    <message>
        <source>Swap with %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Swap with %1: you gain %n square(s), and they lose as many.</source>
        <translation>
            <numerusform>Swap with %1: you gain %n square, and they lose as many.</numerusform>
            <numerusform>Swap with %1: you gain %n squares, and they lose as many.</numerusform>
        </translation>
    </message>
    <message>
        <source>Swap with %1: square %2 has the better road ahead.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bomb %1. They are on 0, so nothing happens, but you have to choose something.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Bomb %1: they lose %n square(s).</source>
        <translation>
            <numerusform>Bomb %1: they lose %n square.</numerusform>
            <numerusform>Bomb %1: they lose %n squares.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A swap would send you back %n square(s).</source>
        <translation>
            <numerusform>A swap would send you back %n square.</numerusform>
            <numerusform>A swap would send you back %n squares.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A swap would gain you only %n square(s).</source>
        <translation>
            <numerusform>A swap would gain you only %n square.</numerusform>
            <numerusform>A swap would gain you only %n squares.</numerusform>
        </translation>
    </message>
    <message>
        <source>Your chance to win is then %1%, and otherwise %2%.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>RandomDialog</name>
    <message>
        <source>Random puzzle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Difficulty</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Width</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Height</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Progress</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ReadingForm</name>
    <message>
        <source>&amp;Separator</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>First &amp;row</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Words</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Clues</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Recipes</name>
    <message>
        <source>Stayman</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Transfers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A major-suit game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>3NT</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A slam</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Any hand</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>1NT opening</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Weak 1NT opening</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>2NT opening</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Strong 2♣</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>1♠ opening</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>1♥ opening</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Weak 2♠</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Weak 2♥</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Weak 2♦</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Weak two</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pre-empt</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>RecordCard</name>
    <message>
        <source>Played</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Won</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Best streak</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wins against the computer</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n win(s) in a row now</source>
        <translation>
            <numerusform>%n win in a row now</numerusform>
            <numerusform>%n wins in a row now</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n draw(s)</source>
        <translation>
            <numerusform>%n draw</numerusform>
            <numerusform>%n draws</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n game(s) with a hint or an undo</source>
        <translation>
            <numerusform>%n game with a hint or an undo</numerusform>
            <numerusform>%n games with a hint or an undo</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n game(s) among people</source>
        <translation>
            <numerusform>%n game among people</numerusform>
            <numerusform>%n games among people</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ReviewBox</name>
    <message>
        <source>‹ Previous</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next ›</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Who wins with best play</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Try again from here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close the review</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>SaveFile</name>
    <message>
        <source>A save was damaged, so it was not used. It is kept as %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A save comes from a newer Madang, so it was not used. It is kept as %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A save could not be read, so it was not used. It is kept as %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A save cannot be read just now, so it is left as it is. Start Madang again to use it: %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>SaveLosses</name>
    <message>
        <source>That file is a match. Madang keeps one room of it, and the other room would be lost.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That file holds scores, other tags or other things that Madang does not keep.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That file holds tables and par, and not all of these boards have been analysed.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ScoreWords</name>
    <message numerus="yes">
        <source>%n trick(s) short × %1</source>
        <translation>
            <numerusform>%n trick short × %1</numerusform>
            <numerusform>%n tricks short × %1</numerusform>
        </translation>
    </message>
    <message>
        <source>To the defenders</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n trick(s) past six × %1</source>
        <translation>
            <numerusform>%n trick past six × %1</numerusform>
            <numerusform>%n tricks past six × %1</numerusform>
        </translation>
    </message>
    <message>
        <source>More for no-trumps</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n extra trick(s) × %1</source>
        <translation>
            <numerusform>%n extra trick × %1</numerusform>
            <numerusform>%n extra tricks × %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Part-score bonus</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Game bonus, vulnerable</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Game bonus</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slam bonus</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For making it doubled</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To declarer&apos;s side</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Passed out</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%1 IMP(s)</source>
        <translation>
            <numerusform>%1 IMP</numerusform>
            <numerusform>%1 IMPs</numerusform>
        </translation>
    </message>
    <message>
        <source>Match · board %1 of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The other table is still playing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The match is drawn</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>North–South won the match by %n IMP(s)</source>
        <translation>
            <numerusform>North–South won the match by %n IMP</numerusform>
            <numerusform>North–South won the match by %n IMPs</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>East–West won the match by %n IMP(s)</source>
        <translation>
            <numerusform>East–West won the match by %n IMP</numerusform>
            <numerusform>East–West won the match by %n IMPs</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You won the match by %n IMP(s)!</source>
        <translation>
            <numerusform>You won the match by %n IMP!</numerusform>
            <numerusform>You won the match by %n IMPs!</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You lost the match by %n IMP(s)</source>
        <translation>
            <numerusform>You lost the match by %n IMP</numerusform>
            <numerusform>You lost the match by %n IMPs</numerusform>
        </translation>
    </message>
    <message>
        <source>Good calls: %1 of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Total after %n deal(s): %1</source>
        <translation>
            <numerusform>Total after %n deal: %1</numerusform>
            <numerusform>Total after %n deals: %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>North–South after %n deal(s): %1</source>
        <translation>
            <numerusform>North–South after %n deal: %1</numerusform>
            <numerusform>North–South after %n deals: %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n short, doubled × %1</source>
        <translation>
            <numerusform>%n short, doubled × %1</numerusform>
            <numerusform>%n short, doubled × %1</numerusform>
        </translation>
    </message>
    <message>
        <source>At the other table the same cards scored %1 (%2). The difference of %3 is worth %4.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>SeatRow</name>
    <message>
        <source>Who plays this seat</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>SeatedPlayers</name>
    <message>
        <source>you</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your turn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1&apos;s turn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You won!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 won!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Player %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tied for first place</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Sentences</name>
    <message>
        <source>%1 %2</source>
        <comment>two sentences</comment>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>SetChartDialog</name>
    <message>
        <source>Chart of the set</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>High-card points of each hand</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Length of each suit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bars show this set. Dots show the exact odds for a deal with no conditions.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>SetOutput</name>
    <message>
        <source>Analyse the boards first?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only boards that have been analysed get a table and par.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Analyse first</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go on &amp;without</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Duplimate files (*.dlm)</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>SetWords</name>
    <message>
        <source>Pasted in</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From a file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From “%1”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dealt from a seed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dealt at random</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dealt to your conditions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seed %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Turned %n seat(s) clockwise.</source>
        <translation>
            <numerusform>Turned %n seat clockwise.</numerusform>
            <numerusform>Turned %n seats clockwise.</numerusform>
        </translation>
    </message>
    <message>
        <source>Cards have been swapped since.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Best for both sides (par): nobody bids.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Best for both sides (par): %2 would play %1, be doubled, finish %n trick(s) short and lose %3 points.</source>
        <translation>
            <numerusform>Best for both sides (par): %2 would play %1, be doubled, finish %n trick short and lose %3 points.</numerusform>
            <numerusform>Best for both sides (par): %2 would play %1, be doubled, finish %n tricks short and lose %3 points.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Best for both sides (par): %1 by %2, with %n extra trick(s), for %3.</source>
        <translation>
            <numerusform>Best for both sides (par): %1 by %2, with %n extra trick, for %3.</numerusform>
            <numerusform>Best for both sides (par): %1 by %2, with %n extra tricks, for %3.</numerusform>
        </translation>
    </message>
    <message>
        <source>Best for both sides (par): %1 by %2, just made, for %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bridge</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 · not saved</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Board %1 of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The analysis shows once all four hands are face up.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Welcome to the table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, %2</source>
        <comment>a lesson and the seat that opens</comment>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ShareDialog</name>
    <message>
        <source>Share</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Web page</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>P&amp;icture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wor&amp;ksheet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;All maps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Preview</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Copy picture</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Sharing</name>
    <message>
        <source>The map was copied as text.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The share code was copied. A friend can paste it into Tilt.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Copied %n map(s). A friend can paste the text into Tilt.</source>
        <translation>
            <numerusform>Copied %n map. A friend can paste the text into Tilt.</numerusform>
            <numerusform>Copied %n maps. A friend can paste the text into Tilt.</numerusform>
        </translation>
    </message>
    <message>
        <source>The map was copied as a picture.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>PNG pictures (*.png)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SVG drawings (*.svg)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tilt puzzles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Web pages (*.html)</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>SheetOptions</name>
    <message>
        <source>&amp;Cards on a page</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Four</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Empty cards, for pupils to fill in from the list</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a call &amp;sheet for me</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ShortcutsDialog</name>
    <message>
        <source>Keyboard shortcuts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Action</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keys</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>SkippedBoards</name>
    <message>
        <source>List all…</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n more warning(s).</source>
        <translation>
            <numerusform>%n more warning.</numerusform>
            <numerusform>%n more warnings.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>SkippedDialog</name>
    <message>
        <source>What was left out</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Spotlight</name>
    <message>
        <source>Bingo!</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>StatisticsDialog</name>
    <message>
        <source>Statistics</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Games</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Reset…</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>TableDialog</name>
    <message>
        <source>New game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Players</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The order of play is drawn at random.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>TableDisplay</name>
    <message>
        <source>Since your last turn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Just now</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You are watching. If there is a seat in the next game, it is yours.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One moment…</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>TableOptions</name>
    <message>
        <source>&amp;First call</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Cards</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Face up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hidden</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Call out how many lines everyone has</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With hidden cards, you see only your own until the end.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>TiltAdvice</name>
    <message>
        <source>Drag the board, or use the arrow keys. Slide the red into the hole!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A wall stops a piece. Use it to line the red up with the hole.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A green stops a piece too. But it must never fall in the hole.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All the reds slide at once, and every one of them must drop.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Don&apos;t let the green follow the red in. Split them up first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This map cannot be won.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No way to win.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No way to win from here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This map is too large to solve.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Looking for a solution…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Watch how it is done.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Hint: %1, with %n move(s) to go.</source>
        <translation>
            <numerusform>Hint: %1, with %n move to go.</numerusform>
            <numerusform>Hint: %1, with %n moves to go.</numerusform>
        </translation>
    </message>
    <message>
        <source>With a hint, this level&apos;s stars will be hollow.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show the hint</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>TiltEntry</name>
    <message>
        <source>Tilt</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tilt with the arrow keys, or drag the board. F1 explains the rules.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Solved</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stars</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Best streak</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stars in each pack</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>And %n puzzle(s) of the day</source>
        <translation>
            <numerusform>And %n puzzle of the day</numerusform>
            <numerusform>And %n puzzles of the day</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>TiltPanel</name>
    <message>
        <source>Moves</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back to editor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Levels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Restart</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Next level</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Previous level</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Enter as n&amp;umbers…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Edit a copy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Back to editor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Copy map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Paste and play a map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Hint</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show &amp;solution</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Go back to the last winnable position</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Warn when it cannot be won</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Random pu&amp;zzle…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Levels solved in this pack</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All levels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All &amp;levels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>T&amp;oday&apos;s puzzle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>C&amp;alendar…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy result</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>TiltWords</name>
    <message>
        <source>Up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Down</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Right</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1. %2: a green fell in</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%1. %2: %n red(s) dropped</source>
        <translation>
            <numerusform>%1. %2: %n red dropped</numerusform>
            <numerusform>%1. %2: %n reds dropped</numerusform>
        </translation>
    </message>
    <message>
        <source>A green fell in after the last red.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A green fell in before the last red.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A green fell in. Greens must stay on the board.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n star(s), with hints</source>
        <translation>
            <numerusform>%n star, with hints</numerusform>
            <numerusform>%n stars, with hints</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n star(s)</source>
        <translation>
            <numerusform>%n star</numerusform>
            <numerusform>%n stars</numerusform>
        </translation>
    </message>
    <message>
        <source>No hole</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No red</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Too many holes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot be won</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n move(s)</source>
        <translation>
            <numerusform>%n move</numerusform>
            <numerusform>%n moves</numerusform>
        </translation>
    </message>
    <message>
        <source>Drop every red. Keep every green.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drop every red in the hole.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At most %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Madang Tilt %1: %n move(s), with hints %2</source>
        <translation>
            <numerusform>Madang Tilt %1: %n move, with hints %2</numerusform>
            <numerusform>Madang Tilt %1: %n moves, with hints %2</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Madang Tilt %1: %n move(s) %2</source>
        <translation>
            <numerusform>Madang Tilt %1: %n move %2</numerusform>
            <numerusform>Madang Tilt %1: %n moves %2</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Track</name>
    <message>
        <source>Start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Finish</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>UndoActions</name>
    <message>
        <source>&amp;Undo new game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <comment>a move</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <comment>an edit</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Redo new game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>UndoNotice</name>
    <message>
        <source>Undo</source>
        <comment>an edit</comment>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>WebPage</name>
    <message>
        <source>Language</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All levels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Swipe to tilt. Drop every red in the hole, and keep every green.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Moves: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shortest: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restart</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next level</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Solved!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You have solved them all!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Undo</source>
        <comment>a move</comment>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>WordList</name>
    <message>
        <source>A word list may be at most 1 MiB.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Line %1: A list holds at most %L2 words.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Line %1: A word may have at most %2 characters.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Line %1: A clue may have at most %2 characters.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Line %1: This clue has no word before it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Line %1: A quotation mark is out of place, or never closed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Line %1: This line seems to be parted by “%2”, but the list is not. Part every line in the same way.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The list does not have the column that was chosen for the words.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Line %1 has a cell in quotation marks. This Madang was built without libcsv, and cannot read those.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>WordListDialog</name>
    <message>
        <source>Word list</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Open a file…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Animals</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fruit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Times tables</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Preview</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type or paste a word on each line, or cells from a spreadsheet. A clue may follow its word, as in “owl - a night bird”.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>WorkInHand</name>
    <message>
        <source>Page %1 of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Working on the file…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dealing…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Such deals are rare: %1 of %2 found in %3 s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Analysed %1 of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Analysing before saving or printing: %1 of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bidding board %1 of %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Worksheet</name>
    <message numerus="yes">
        <source>%n move(s)</source>
        <translation>
            <numerusform>%n move</numerusform>
            <numerusform>%n moves</numerusform>
        </translation>
    </message>
    <message>
        <source>Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tilt the board, and every piece slides until something stops it. Draw an arrow in each box.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drop every star into the hole. No ring may fall in.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Star</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ring</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hole</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wall</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Answer key: %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>WorksheetOptions</name>
    <message>
        <source>&amp;Maps on a page</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Four</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Six</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>madang::CornerControls</name>
    <message>
        <source>Sound</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn the sound off</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn the sound on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Language</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Invite phones</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Phones: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Phones: %1 of %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>madang::DocumentFiles</name>
    <message>
        <source>“%1” was moved or deleted. Save to keep it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>R&amp;ead as…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” was not opened. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” was read again from the disk. Undo brings back what was here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” was changed outside Madang, and you have changes of your own.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use that version</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save mine as a copy…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the changes to “%1”?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If you don&apos;t, they will be lost.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Don&apos;t save</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save as a &amp;copy…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Save anyway</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” was changed outside Madang.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saving over it would lose those changes. A copy keeps both versions.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Use that version</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saving over it would lose those letters for good.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Something would be lost.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose another &amp;name or type…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Madang could not open such a file again. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” was not saved. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved as “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add it as it is</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Read “%1” again?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your changes would be lost. A copy keeps both versions.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Read it again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” was read again from the disk.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>madang::FaceChooser</name>
    <message>
        <source>Face</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>madang::FileOpener</name>
    <message>
        <source>“%1” was not opened. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No game here reads such a file.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>madang::GamePage</name>
    <message>
        <source>Undo</source>
        <comment>a move</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hint</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>madang::GameTabs</name>
    <message>
        <source>Games</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Earlier tabs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Later tabs</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>madang::IconRow</name>
    <message>
        <source>More</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>madang::InviteDialog</name>
    <message>
        <source>“%1” is not an address of this computer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Madang cannot listen at %1. The system reports: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start</source>
        <comment>a game</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This computer is not on a network. Connect it to the Wi-Fi, and invite again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Room code: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>away, played at this screen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>away, played by a computer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>away, seat kept</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>watching</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>on a phone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nobody has joined yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n guest(s)</source>
        <translation>
            <numerusform>%n guest</numerusform>
            <numerusform>%n guests</numerusform>
        </translation>
    </message>
    <message>
        <source>This computer is on several networks. Choose the one that the phones are on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Someone on another browser says that they are %1. Give them the seat?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop inviting in the middle of a game?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The phones are sent away, and cannot come back to this game.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop inviting</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If this computer&apos;s firewall asks about Madang, allow it on private networks (port %1). A phone must be on this Wi-Fi, and not on mobile data, a guest network or a VPN.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>madang::Inviter</name>
    <message>
        <source>If Madang closes, the guests will have to join again. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Yes, let them in</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Guests are playing from their phones</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show the code</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This computer has a new address. The guests have to scan the new code, and pick their names.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This computer has left the network, so the phones cannot reach it.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>madang::MainWindow</name>
    <message>
        <source>%1 – Madang</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Madang</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>madang::MoveLog</name>
    <message>
        <source>Log</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>madang::NoticeBar</name>
    <message>
        <source>Close</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>madang::PaperDialog</name>
    <message>
        <source>&amp;Print…</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>madang::PeopleBar</name>
    <message>
        <source>Playing now: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Switch to %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>madang::PeopleDialog</name>
    <message>
        <source>Who has played until now</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove “%1”?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two people have the same name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two people have the same face.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give everyone a name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Their stars, statistics and unfinished games will be erased. Maps and other files stay.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>madang::Quitting</name>
    <message>
        <source>Quit and lose your unsaved work?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Madang could not keep it for the next launch.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Quit anyway</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Madang will close as soon as it has finished saving or printing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stay open</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop and quit</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>madang::Room</name>
    <message>
        <source>You&apos;re in!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Look at the big screen. The game starts there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The host chooses a game at the big screen. This phone then shows your part in it.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>madang::Scoreboard</name>
    <message>
        <source>★ Games won at this table</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>madang::Standings</name>
    <message>
        <source>Final standings</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>madang::StatisticsDialog</name>
    <message>
        <source>Reset all statistics?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every score and every star will be erased. This cannot be undone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Reset</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 and %2 are level, %3 to %4</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 leads %2, %3 to %4</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play each other, and who leads will show here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reset the statistics of “%1”?</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>madang::Storage</name>
    <message>
        <source>Madang is already running. This window keeps its own games, and a later launch will offer them back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Switch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your progress cannot be saved. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, with work that is saved nowhere else (%2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not all of those games could be switched. None was lost.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete them…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete what the other window left? This cannot be undone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Keep them</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another Madang window left saved games (%1). If you switch to them, your current games are kept too.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing was switched, because your unsaved work could not be kept.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These may hold anyone&apos;s unfinished games.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>madang::TableDialog</name>
    <message>
        <source>Enter a name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another player has this name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Computer: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>They play from top to bottom.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start</source>
        <comment>a game</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Phone: %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>madang::TablePage</name>
    <message>
        <source>&amp;New game…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play &amp;again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Skip to my turn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Skip</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>madang::TableSession</name>
    <message>
        <source>%1 is away. The seat is kept until their phone is back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 was playing from a phone. Invite again to bring them back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is no longer invited, so somebody else has to play the seat.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>madang::WindowGuests</name>
    <message>
        <source>Phones can join Bingo, Bluff Dice, Flying Chess and bridge. Open one of those first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This build of Madang cannot invite phones.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>madang::WindowMenus</name>
    <message>
        <source>Open &amp;recent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No recent files</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>madang::bingo::ArrangeBoard</name>
    <message>
        <source>Row %1, column %2: %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Empty</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>madang::bingo::BingoBoard</name>
    <message>
        <source>%1, called</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: the card is face down</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, row %2, column %3: %4</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n line(s)!</source>
        <translation>
            <numerusform>%n line!</numerusform>
            <numerusform>%n lines!</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>madang::bingo::BingoPage</name>
    <message>
        <source>Bingo cards</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>The first to make %n line(s) wins.</source>
        <translation>
            <numerusform>The first to make %n line wins.</numerusform>
            <numerusform>The first to make %n lines wins.</numerusform>
        </translation>
    </message>
    <message>
        <source>Game over</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Already called: %1. Pick another.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Review</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is not on this card.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A call marks every card.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Review · call %1 of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Look at your card, or hold Space, and then call.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>madang::bingo::BingoTab</name>
    <message>
        <source>Bingo for a &amp;class</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Save the class&apos;s set</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>madang::bingo::CallerBoard</name>
    <message>
        <source>Ready?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Space goes on · a card&apos;s number and Enter check it · Esc leaves</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scan it, or type this address:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Room code</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n pupil(s) here</source>
        <translation>
            <numerusform>%n pupil here</numerusform>
            <numerusform>%n pupils here</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>madang::bingo::CardCheck</name>
    <message>
        <source>When someone shouts Bingo, type the number of their card.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>madang::bingo::CardForm</name>
    <message numerus="yes">
        <source>%n word(s)…</source>
        <translation>
            <numerusform>%n word…</numerusform>
            <numerusform>%n words…</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Add %n more word(s), or choose a smaller card.</source>
        <translation>
            <numerusform>Add %n more word, or choose a smaller card.</numerusform>
            <numerusform>Add %n more words, or choose a smaller card.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>madang::bingo::ClassPage</name>
    <message>
        <source>Print the cards</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All have been called</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show the answer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next call</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back to the last round</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step back</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>madang::bingo::ClassSession</name>
    <message>
        <source>No. %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>madang::bingo::Classroom</name>
    <message>
        <source>It was saved by a newer Madang.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is damaged, or is not a set of bingo cards.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If that version has other cards, the printed ones no longer match, and the round ends.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>madang::bingo::ListPreview</name>
    <message>
        <source>Passed over</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Word</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clue</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Column %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>madang::bingo::OpponentBox</name>
    <message>
        <source>Won %1 · drawn %2 · lost %3</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>madang::bingo::PupilsDialog</name>
    <message>
        <source>%1 (away)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>After the round, this says which words were missed or marked wrongly.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>madang::bingo::ReadingForm</name>
    <message>
        <source>Column %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Column %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None</source>
        <comment>separator</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tab</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Semicolon ;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bar |</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Comma ,</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dash -</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chinese comma ，</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Colon :</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Space</source>
        <comment>separator</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every cell</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No clues</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (change under “First row”)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (change under “Words”)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (change under “Separator”)</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>madang::bingo::ReviewBox</name>
    <message>
        <source>Thinking…</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>madang::bingo::WordListDialog</name>
    <message>
        <source>Use these words</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Word lists (*.txt *.csv *.tsv)</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>A card needs %n more word(s).</source>
        <translation>
            <numerusform>A card needs %n more word.</numerusform>
            <numerusform>A card needs %n more words.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n word(s): enough for a card.</source>
        <translation>
            <numerusform>%n word: enough for a card.</numerusform>
            <numerusform>%n words: enough for a card.</numerusform>
        </translation>
    </message>
    <message>
        <source>My &amp;last list: %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>madang::bridge::Analyst</name>
    <message>
        <source>This board was not solved within a minute.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The solver failed on this board.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no analysis, because Madang was built without the DDS library.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>madang::bridge::AuctionEditor</name>
    <message numerus="yes">
        <source>%n point(s)</source>
        <translation>
            <numerusform>%n point</numerusform>
            <numerusform>%n points</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>madang::bridge::BridgeBoard</name>
    <message>
        <source>%1, face down</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click, or press %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%1 · %n point(s)</source>
        <translation>
            <numerusform>%1 · %n point</numerusform>
            <numerusform>%1 · %n points</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>madang::bridge::BridgePage</name>
    <message>
        <source>PBN files (*.pbn)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>LIN files, which hold no event or date (*.lin)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Boards</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Print</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Undo</source>
        <comment>an edit</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Redeal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Now choose the card to swap it with, in another hand. Esc cancels.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a card with the arrows and Enter, or drag it onto another.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n board(s)</source>
        <translation>
            <numerusform>%n board</numerusform>
            <numerusform>%n boards</numerusform>
        </translation>
    </message>
    <message>
        <source>Stop</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>madang::bridge::DealDialog</name>
    <message>
        <source>Deal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A seed is a whole number of up to 19 digits.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add boards to the set</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Deal a new set</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Deal and add</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use %1 again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Any deal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep as a recipe</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A name for these conditions. A recipe of yours with that name is replaced.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>My recipe %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This seed always gives the same boards. It is used once.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Any deal can come up.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With an auction, a later Madang may deal other boards from this seed.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>madang::bridge::Felt</name>
    <message>
        <source>Last trick</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n trick(s)</source>
        <translation>
            <numerusform>%n trick</numerusform>
            <numerusform>%n tricks</numerusform>
        </translation>
    </message>
    <message>
        <source>Play the card that you picked</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>madang::bridge::Invitation</name>
    <message>
        <source>Minibridge</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bridge</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Deal a set</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A match</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bidding practice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With friends</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New to bridge? Start here. There is no bidding, and it explains itself.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bid and play, with a coach who says what every call means.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Boards for a lesson or a club, to look at, print and save.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>4, 8 or 16 boards</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One call at a time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each on their own phone</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>madang::bridge::PatternRow</name>
    <message>
        <source>Points</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A major</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A minor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Balanced</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Must hold</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Or…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>or else</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: write a number such as 7, a range such as 15-17, or 22+.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: write each card once, with a dot between the suits, such as AK.Qxx..2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Good suit</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>madang::bridge::PlayDialog</name>
    <message>
        <source>As it was played: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Par: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>My own choice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start</source>
        <comment>a game</comment>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n board(s)</source>
        <translation>
            <numerusform>%n board</numerusform>
            <numerusform>%n boards</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>madang::bridge::PlayPage</name>
    <message>
        <source>Claim</source>
        <comment>the remaining tricks</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Card table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Review</source>
        <comment>a game</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next deal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The number on a card is declarer&apos;s tricks if everyone then plays best. The round green ones are best for the hand to play.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is the deal before: board %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Redo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Who plays…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bidding box</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hold Space, or hold the mouse on your cards, to look.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The better line</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nobody gave a trick away.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These recorded cards cost a trick:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trick %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Everyone plays best from here. Click, or press Enter, to go back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The hint shows while you look at your cards.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New match</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Try it another way. The first result is the one that counts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>How many of the last %n trick(s) do you take? The other side gets the rest.</source>
        <translation>
            <numerusform>How many of the last %n trick do you take? The other side gets the rest.</numerusform>
            <numerusform>How many of the last %n tricks do you take? The other side gets the rest.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Not yet: only %n can be proved, however the unseen cards lie.</source>
        <translation>
            <numerusform>Not yet: only %n can be proved, however the unseen cards lie.</numerusform>
            <numerusform>Not yet: only %n can be proved, however the unseen cards lie.</numerusform>
        </translation>
    </message>
    <message>
        <source>Try %1: ♠ or ♥ needs eight cards between you, and game 25 points.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leave the table</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>madang::bridge::ReviewBoard</name>
    <message>
        <source>Trick %1, %2: %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An arrow marks the lead, and a star the winner.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A red frame cost a trick, and a better card is under it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No mistakes by what could be seen. Choose any card or call to hear about it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Going through the cards…</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n point(s)</source>
        <translation>
            <numerusform>%n point</numerusform>
            <numerusform>%n points</numerusform>
        </translation>
    </message>
    <message>
        <source>A red frame is a mistake, a gold one a guess, and a pale one a computer&apos;s slip.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tricks won: %1. Needed: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>A claim gave declarer %1 of the last %n trick(s).</source>
        <translation>
            <numerusform>A claim gave declarer %1 of the last %n trick.</numerusform>
            <numerusform>A claim gave declarer %1 of the last %n tricks.</numerusform>
        </translation>
    </message>
    <message>
        <source>No card before that was a mistake.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trick %1, %2: %3</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>madang::bridge::SetEditing</name>
    <message>
        <source>What was recorded of the bidding or the play is no longer true, so it was dropped.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The boards were turned, and each has the dealer and vulnerability of its number.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n board(s) got no auction, because the computers would reach another contract than the one recorded.</source>
        <translation>
            <numerusform>%n board got no auction, because the computers would reach another contract than the one recorded.</numerusform>
            <numerusform>%n boards got no auction, because the computers would reach another contract than the one recorded.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>madang::bridge::SetIntake</name>
    <message>
        <source>This is a new set. Undo brings back the boards that were here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The text was not pasted. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bridge boards (*.pbn *.lin)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go back to the earlier set?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You have undone changes to this one that were never saved. They are lost if you change the earlier set.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Go back</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>madang::dice::DiceBoard</name>
    <message>
        <source>Your roll: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dice cup</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From low to high →</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Doubles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1. Chance to beat it: %2 in 36.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>21: 2 points · 42: 3 points</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You rolled %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>had</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>rolled</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>said</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>madang::dice::DicePage</name>
    <message>
        <source>If you believe a claim and then roll higher, the player who made it pays you what your roll is worth.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dice table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Claim any value, true or not.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Game over</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hold Space, or hold the mouse on the cup, to look.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Believe it and try to roll as high, or lift the cup?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Expert believes this %1% of the time, and doubts it %2%.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Continue</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Believe, and roll</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Claim %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pick a claim</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Doubt: lift the cup</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Points by round</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>House rule: roll higher than the claim to win points</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chance to reach %1: %2 in 36</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ends when anyone has under 2 points.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hand over to %1. Everyone else, look away.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pick your claim from the row below.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Peek at your dice to see how often the Expert would make each claim.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Above each value: how often the Expert would claim it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>I&apos;m ready</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>A quick game takes about %n minute(s). A full one can take much longer.</source>
        <translation>
            <numerusform>A quick game takes about %n minute. A full one can take much longer.</numerusform>
            <numerusform>A quick game takes about %n minutes. A full one can take much longer.</numerusform>
        </translation>
    </message>
    <message>
        <source>Round %1 of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only you can see your dice. Claim what you have, or bluff with something higher.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Is it a bluff? Then lift the cup. If you believe it, you must roll as high yourself.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The loser pays in chips. The row below shows which value is higher.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That was the last round.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>madang::editor::BrushBar</name>
    <message>
        <source>Select</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>madang::editor::DifficultyBox</name>
    <message numerus="yes">
        <source>%n move(s)</source>
        <translation>
            <numerusform>%n move</numerusform>
            <numerusform>%n moves</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n change(s)</source>
        <translation>
            <numerusform>%n change</numerusform>
            <numerusform>%n changes</numerusform>
        </translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No such map was found by changing only walls.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No such map was found. Try another range, or a larger board.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>madang::editor::EditorBoard</name>
    <message>
        <source>%1. Removing it would not change the shortest solution.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not needed</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>madang::editor::EditorPage</name>
    <message>
        <source>Drawing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show solution</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tilt maps (*.tilt)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Untitled map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>My map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Undo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Redo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 · not saved</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>This file has %n map(s).</source>
        <translation>
            <numerusform>This file has %n map.</numerusform>
            <numerusform>This file has %n maps.</numerusform>
        </translation>
    </message>
    <message>
        <source>Play it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag a piece to move it, or select a rectangle. Right-click for more.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep it as it is</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change the difficulty</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Share</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>madang::editor::MapDocument</name>
    <message>
        <source>That file has source code or other text around its maps. Only maps, titles and notes are saved.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>madang::editor::MapStrip</name>
    <message>
        <source>Maps in this file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a map</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>madang::editor::PackEditing</name>
    <message>
        <source>Sorting…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The easiest map now comes first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The maps changed meanwhile, so they were not sorted.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>madang::editor::ShareDialog</name>
    <message>
        <source>A page holds only the first %L1 maps.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n unfinished map(s) will be left out. A map needs one hole and a red.</source>
        <translation>
            <numerusform>%n unfinished map will be left out. A map needs one hole and a red.</numerusform>
            <numerusform>%n unfinished maps will be left out. A map needs one hole and a red.</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Print…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Save…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One file that anyone can play in a browser, on a phone too, with no Madang and no network.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For a message. A friend can paste it into Tilt. Ctrl+Shift+C copies this map at any time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On paper or as a PDF, with the answers. Ctrl+P prints at any time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This map, as PNG or SVG.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>madang::editor::WorksheetDialog</name>
    <message>
        <source>Working out the answers…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The answer key comes last, on a page of its own.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n map(s) with no solution will be left out.</source>
        <translation>
            <numerusform>%n map with no solution will be left out.</numerusform>
            <numerusform>%n maps with no solution will be left out.</numerusform>
        </translation>
    </message>
    <message>
        <source>Print a worksheet</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>madang::race::OddsBar</name>
    <message>
        <source>Chance to win</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>madang::race::RaceBoard</name>
    <message>
        <source>%1 (misses a turn)</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>madang::race::RacePage</name>
    <message>
        <source>House rule: no chains</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>House rule: a bomb sends back 6</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its victim goes back 6 squares, not to the start.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Race track</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Game over</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The first to the finish wins.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chance to win, move by move</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Odds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only the square you roll onto takes effect. A piece moved by an effect triggers nothing more.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lucky wheel: pick whom to swap with or bomb.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>madang::tilt::CalendarDialog</name>
    <message>
        <source>&amp;Play</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n day(s) in a row</source>
        <translation>
            <numerusform>%n day in a row</numerusform>
            <numerusform>%n days in a row</numerusform>
        </translation>
    </message>
    <message>
        <source>Easy on Monday, hard on Sunday</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copied: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Solved in %n move(s): %1</source>
        <translation>
            <numerusform>Solved in %n move: %1</numerusform>
            <numerusform>Solved in %n moves: %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Ready to play. Earlier days count too.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This puzzle comes on its day.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>MMMM yyyy</source>
        <comment>a format of QDate</comment>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>madang::tilt::LevelBrowser</name>
    <message>
        <source>“%1” cannot be read. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Continue: level %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>madang::tilt::MapImport</name>
    <message>
        <source>“%1” was not opened. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The text was not pasted. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tilt maps (*.tilt *.txt *.csv *.html)</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>madang::tilt::NumbersDialog</name>
    <message numerus="yes">
        <source>%n map(s). The first is shown.</source>
        <translation>
            <numerusform>%n map. The first is shown.</numerusform>
            <numerusform>%n maps. The first is shown.</numerusform>
        </translation>
    </message>
    <message>
        <source>A map of %1 × %2, ready to play.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use this map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>madang::tilt::RandomDialog</name>
    <message>
        <source>%1: %2 to %3 moves</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Searching. The longest so far takes %n move(s). A small board may have no room for more.</source>
        <translation>
            <numerusform>Searching. The longest so far takes %n move. A small board may have no room for more.</numerusform>
            <numerusform>Searching. The longest so far takes %n moves. A small board may have no room for more.</numerusform>
        </translation>
    </message>
    <message>
        <source>Make a puzzle</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>madang::tilt::StarGoals</name>
    <message numerus="yes">
        <source>%n move(s)</source>
        <translation>
            <numerusform>%n move</numerusform>
            <numerusform>%n moves</numerusform>
        </translation>
    </message>
    <message>
        <source>Three stars: %1. Two stars: %2. %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With hints: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your best: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>any</source>
        <comment>number of moves</comment>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>move(s)</source>
        <comment>after a large number</comment>
        <translation>
            <numerusform>move</numerusform>
            <numerusform>moves</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>madang::tilt::TiltBoard</name>
    <message>
        <source>Tilt up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tilt down</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tilt left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tilt right</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>madang::tilt::TiltPage</name>
    <message>
        <source>“%1” cannot be played yet. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edit a copy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tilt board</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Game over</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restart</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Solved!</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Every red is in, after %n move(s).</source>
        <translation>
            <numerusform>Every red is in, after %n move.</numerusform>
            <numerusform>Every red is in, after %n moves.</numerusform>
        </translation>
    </message>
    <message>
        <source>Play again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back to editor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next level</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Every red is in, after %n move(s) and with hints.</source>
        <translation>
            <numerusform>Every red is in, after %n move and with hints.</numerusform>
            <numerusform>Every red is in, after %n moves and with hints.</numerusform>
        </translation>
    </message>
    <message>
        <source>The map was copied. Paste it into a message to share it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 · %2 of %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take it back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start over</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All levels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another puzzle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That is how to solve it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Now solve it yourself to earn stars.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Try it myself</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Perfect!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copied: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Calendar</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Today&apos;s puzzle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy result</source>
        <translation type="unfinished"></translation>
    </message>
</context>
</TS>
