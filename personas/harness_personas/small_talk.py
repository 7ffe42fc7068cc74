"""Everyday texts, by relation. Each line is one exchange; ">" starts a text that the owner sends."""

_EXCHANGES = {
    "Partner": """
Have you seen my keys? | >Blue bowl, under the mail | Found them. Never tell anyone
>Did I leave the iron on? | You did not. You also did not iron anything
The upstairs people have bought a drum | >A drum or drums? | I fear drums
>Long day. Can we do absolutely nothing tonight? | Already ahead of you
Package came, it's enormous | >Oh no. I may have misread the dimensions
>Good luck today, you know this stuff cold | Thank you ❤️ Hands are shaking a bit | It went well!!
Dishwasher is making the noise again | >The whale or the helicopter? | Helicopter
>Look at the sky if you're near a window | Oh wow. It's all pink over here
Do we own a tape measure? | >We own three and I can locate none of them
>Sorry I was short with you this morning | I know. Me too. Hug later
{mother} sent us a very long article about sleep | >At what hour? | 2 am, naturally
>There is a spider in the bathroom and it is yours now | Name it and leave the door shut
""",
    "Sister": """
{nephew} asked if you were alive during dinosaurs | >Tell him his mother is older | Rude. Accurate but rude
>Do you still have my green jacket? | Define have | >{sister}.
Has Mom said anything to you about her knee? | >Only that it's fine, which means it isn't | I'll work on her
I got the job!!! | >I KNEW IT. So proud of you | Start in three weeks, terrified
>What was the name of our awful piano teacher? | Mrs. Pruett. Why would you bring her back
{nephew} has a fever, we're staying in | >Poor kid. Need anything dropped off? | We're ok, thank you
Found our old camp photos. Your haircut | >Burn them | Framing them
>Is it normal for bread dough to smell like this? | Like what | >Like a shoe
Can I vent for a sec | >Always | Actually just typing that helped
""",
    "Mother": """
Are you eating properly? You looked thin in that picture. Love, Mom | >It was the angle, I promise
Your father has taken up birdwatching. There are charts. | >Is he happy? | Unbearably.
>How long do I roast the squash for? | Until it gives in, dear. Poke it.
I ran into your old teacher at the post office. She asked after you. | >That's sweet! Say hi from me
How do I make the letters bigger on this thing | >Settings, then Display | THANK YOU
>Thinking of you today ❤️ | That made my morning. Wear a scarf.
The choir concert went well. Only one of us fainted. | >Mom!! Who? | The tenor. He is fine.
""",
    "Father": """
Check your smoke alarm batteries. Dad | >Will do | Today.
>What's the thing called that goes under a bolt? | Washer. | >Thank you, oracle
Saw a heron. | >Nice! Where? | Roof.
>How's the back? | Still attached. Thanks for asking.
Fixed the gate. Your mother says it squeaks in a new key. | >Progress!
""",
    "Brother": """
{niece} lost a tooth and is negotiating the rate | >She gets that from me | That's what worries me
>Can I borrow your ladder sometime? | It's your ladder. I borrowed it in 2021
Did you see that game | >Don't talk to me | 😂
{niece} wants you at her school play. She's a cloud | >Wouldn't miss it. Speaking part? | She rains
>Dad texted me just the word "heron" | Same. I think it's a good thing
""",
    "Best friend": """
I just waved back at someone who was not waving at me | >Time to move cities | Packing now
>Talk me out of cutting my own hair | Put. The scissors. Down.
Date update: he brought a slide deck | >NO | There was an appendix
>I miss your face | My face misses you too, it's been a week
Quit my pottery class. The bowl won | >You fought bravely
>Be honest, was I weird last night? | No more than the agreed amount
Do you remember that guy from the hostel with the ukulele | >Unfortunately | He's my new dentist
Rough day. Send something dumb | >A group of flamingos is called a flamboyance | ok that helped
""",
    "Friend": """
Hey stranger! How have you been? | >Busy but good! We need to catch up properly
>Thanks again for last night, so much fun | Anytime! You left your umbrella btw
Do you know anyone who wants a free sofa? | >What color? | It used to be beige
>Congrats on the half marathon!! | Thank you! I can no longer use stairs
Did you finish the book? | >Define finish | Same
We got a puppy!!! | >I am coming over immediately
>What was that podcast you mentioned? | The one about shipwrecks? Sending it now
I still have your baking dish | >Keep it hostage, it's the only way I'll visit
>Did you get home ok? | Eventually. I took the scenic bus by mistake
Is it bad that I'm only on chapter two? | >I'm on the dedication
>Happy new job!! How was day one? | I've forgotten forty names
Your tomato plant advice worked | >Which part? | Leaving it alone
""",
    "Colleague": """
Is the wifi down for you too? | >Yep. Enjoying it while it lasts
>I think I left my badge on your desk | Got it, it's at reception
There's cake on the third floor. Tell no one | >On my way
>Thanks for covering for me yesterday | No problem, you'd do the same
""",
    "Manager": """
My train is stuck outside the station. Start without me | >Will do, I'll take notes
>Laptop is updating itself, joining by phone | No problem
Nice job in there today | >Thank you! That last question nearly got me
>Left my badge at home, could you let me in? | On my way down
""",
    "Landlord": """
Water will be off for an hour tomorrow morning for pipe work. | >Thanks for the heads up
>The hallway light is out again | Thanks, I'll have it replaced this week.
""",
    "Neighbor": """
A parcel of yours ended up at mine | >Oh thank you, I'll knock later
>Sorry about the noise, we were moving a bookcase | Didn't hear a thing!
""",
}
EXCHANGES = {
    relation: [line.split(" | ") for line in lines.strip().splitlines()]
    for relation, lines in _EXCHANGES.items()
}
