# Model-written, and only ever scored: never read, tune or train on these cases. Every name is made up.
# The papers of a household: freelance illustration, a boat club, a vet's front desk and a few rooms to let.
requests:
- "in my Papers folder, {}?"
- "{}? It should be somewhere in Papers"
- "Can you find out from Papers {}"
- "quick question about the stuff in Papers: {}?"
- "{} (use the docs in Papers)"
chinese requests: ["帮我看看 Papers 里的资料，{}？", "{}？答案应该在 Papers 文件夹里"]

shared:
  harbour: |
    ## Harbour bylaws, in brief
    - Dead slow inside the breakwater. Your wash is your responsibility.
    - No swimming off the pontoons, no barbecues on them, and no pumping of bilges alongside.
    - Children wear buoyancy aids anywhere beyond the gate.
    - Tie halyards away from the mast before you go home. People sleep here.
    - The bosun may shift any vessel in a gale without asking first.
  aftercare: |
    ## What is normal, and what is not
    Sleepiness and a slight cough are usual on the first evening. A shaved patch on a foreleg shows where the drip went in.
    Ring us straight away about repeated vomiting, pale gums, or a wound that opens or smells. Never give medicines meant for people.
  studio: |
    ## The small print
    Copyright stays with the artist. Original drawings are not part of the sale. Colours on a screen are only a guide to colours in print. The artist may show the finished work in her portfolio once it has been published.

families:
  berth:
    file: Boat club/Berths/permit_{n}
    forms: [pdf, docx, pdf]
    parties: Saucy Wigeon, Morning Tansy, Blue Halcyon, Idle Hour, Second Wind, Petrel of Arn, Salt Thistle, Dancing Dab, Lady Ottilie, Grey Selkie, Tuppenny Rice, Wandering Elver, Little Auk, Marram Belle, Copper Limpet
    text: |
      # Skellow Creek Boat Club: berthing permit
      Display in the cockpit. Not transferable.
      Vessel | {party}
      Registered keeper | {keeper:Odile Farrant|Barnaby Quill|Tamsin Orrock|Idris Penhale|Wendeline Saar|Cormac Tully|Anouk Brisley|Hamish Drewe|Sunniva Kett}
      Length overall | {length:5.8|6.4|7.3|7.9|8.6|9.2|10.4|11.7} m
      Allocated to | {pontoon:Curlew|Redshank|Turnstone|Avocet|Godwit} pontoon
      Season's dues | £{dues:540..1680/5}
      Gate keypad | {gate:K2817|K5093|K7746|K3362|K9158|K4420|K6671|K8235}
      ?Winter lay-up ashore, cradle included | £{winter:215..495/5}
      To be craned out no later than {out:12 October|19 October|26 October|9 November|16 November|23 November}.
      ---
      @harbour
  race:
    file: Boat club/Racing/{party}
    forms: [html, pdf, md]
    parties: Frostbite Tankard, Gannet Shield, Commodores Chase, Eel Pie Plate, Lantern Pursuit, Mudlark Cup, Pilots Bowl, Samphire Salver, Long Reach Dash, Oystercatcher Trophy, Bosuns Mug, Whelk Ladle, Harvest Moon Series, Cockle Spit Sprint, Ferrymans Oar
    text: |
      # {party}
      Open to members and visiting dinghies. Sign on in the wet bar.
      ## On the day
      - Warning signal: {start:09:40|10:15|10:50|11:25|12:35|13:20|14:05}
      - Officer of the day: {officer:Perpetua Lisle|Angus Thrale|Mirela Voss|Denholm Pike|Yolanda Crake|Osric Bellamy}
      - Listen on VHF channel {channel:67..77}
      - Course: {laps:3..7} laps, all marks to port
      ## Entering
      It is £{entry:11..29} a boat, cash or card. The list closes once {fleet:30..60/2} boats have signed on.
      Racing is abandoned if the mean wind at the hut goes above {wind:21..33} knots.
      ?Supper afterwards is {supper:fish pie|lentil chilli|sausage casserole|leek and bacon hotpot|mushroom stroganoff}, served by the cadets.
      Protests go to the hut, in writing, before you have had your shower.
  job:
    file: Studio/Commissions/job sheet {n}
    forms: [docx, pdf, md]
    parties: Pipistrelle Press, Tarn and Tussock, Moonhare Brewing, Quillon Games, Fettle Magazine, Brackwater Museum, Nimbleweed Seeds, Olo Tea Company, Sixpenny Theatre, Harrowby Choral, Underbough Books, Zephyrine Soap, Catkin Nursery, Rookery Records, Dapple Cycles
    text: |
      # Job sheet
      CLIENT: {party}
      CONTACT: {contact:Leonie Straker|Matthias Orme|Kezia Hallam|Rufus Adair|Ximena Poole|Tobiah Wrenn|Saskia Lund}
      BRIEF: {count:4..14} finished illustrations in {medium:gouache|linocut|pen and wash|coloured pencil|cut paper}
      ## Schedule
      Stage | Deliver by | Billed
      Roughs | {roughs:17 February|24 February|16 March|23 March|30 March} | £{first:200..650/25}
      Final artwork | {finals:15 May|22 May|29 May|19 June|26 June|17 July} | £{second:900..3400/50}
      ## Agreed on the phone
      The price takes in {rounds:two|three|four|five} rounds of amends. They may reproduce the pictures for {licence:18..60/6} months, after which the rights come back to me.
      ?Kill fee, should they drop the project after roughs: £{kill:310..790/20}.
      ---
      @studio
  pet:
    file: Surgery/Going home/{party}
    forms: [pdf, docx, txt]
    parties: Biscuit Tolland, Nutmeg Varley, Pickle Ashdown, Mabel Orrin, Ziggy Penrose, Truffle Haskett, Bramble Ocampo, Waffles Denning, Luna Strickle, Otto Fairlamb, Clover Nkemelu, Pesto Garrity, Dottie Marchbank, Rocket Ilves, Humbug Sayer
    text: |
      # Larkspur Lane Vets: going home after surgery
      Patient: {party}
      Weight on admission: {weight:6.2|7.8|9.4|11.6|13.3|17.9|21.5|26.7} kg
      Operating vet: {vet:Dr Anselm Roake|Dr Philippa Yoon|Dr Teodor Maske|Dr Bryony Achebe|Dr Lachlan Frew}
      Your dog has had a lump removed under general anaesthetic and came round well.
      ## At home
      * Pain relief: {drug:Dolavet|Calmirox|Petracam|Velprofen}, with breakfast, until the bottle is finished.
      * The buster collar stays on for {collar:8..14} days, even at night.
      * Lead walks only, of no more than {walk:15..35/5} minutes each.
      * Sutures come out on {sutures:Monday|Tuesday|Wednesday|Thursday|Friday} week. The nurse does this.
      ?* Known to react badly to {allergy:penicillin|chlorhexidine|latex|iodine}, so tell any other practice you visit.
      Left to settle at the desk: £{balance:118..640/2}
      ---
      @aftercare
  referral:
    file: Surgery/Desk cards/card-{n}
    forms: [txt, html, docx]
    parties: Ashlar Eye Centre, Brindle Orthopaedics, Corrow Heart Clinic, Dunnock Exotics, Embleby Hydrotherapy, Fallow Skin Clinic, Gorsey Dental Vets, Hartsease Oncology, Inchmoor Imaging, Jessamy Behaviour, Kelder Neurology, Lathkin Equine, Merrowby Physio, Norrish Avian, Ottery Vale Nutrition
    text: |
      # Desk card: sending a client to {party}
      Q: Who do I ask for?
      A: {name:Marguerite|Devlin|Shirin|Aurelio|Henrike|Kofi|Rosalind}, on extension {ext:210..489}.
      Q: How long is the list at the moment?
      A: About {wait:3..11} weeks, unless our vet marks the case urgent.
      Q: What should I tell the owner to expect to pay?
      A: The first consultation is £{consult:95..205/5}. Tests are on top.
      Q: Any day they are shut?
      A: Weekends, and every {shut:Monday|Tuesday|Wednesday|Thursday|Friday}.
      ?Parking: tell owners to use {parking:the cattle market|the garden centre overflow|the old cinema yard|the leisure centre}, as there is none on site.
      Send the history over before the client leaves our desk, and note on their record that you did.
  room:
    file: Lodgers/Check-in {party}
    forms: [docx, pdf]
    parties: Anneke Roos, Bastian Okoro, Celeste Imrie, Dmitri Vale, Efua Lindqvist, Fergal Moyne, Giulia Renwick, Hyun-woo Teale, Isaura Plumb, Joaquin Birtle, Katya Sorrel, Lemuel Ashby, Maeve Tindall, Nikhil Strand, Orsolya Finch
    text: |
      # Move-in record
      Walked round with {party}, who signed below.
      ## Readings on the day
      Meter | Where | Reading
      Electricity | under the stairs | {electric:12000..48000/7}
      Gas | box by the side gate | {gas:2100..8900/3}
      ## Condition
      Walls freshly painted {colour:sage|primrose|dove grey|terracotta|duck egg}. Carpet shampooed. Mattress new, with protector.
      Already damaged, and not to be charged for: {damage:cracked basin|scorched worktop|torn roller blind|loose wardrobe hinge|chipped mirror}.
      ---
      ## Handed over
      Door keys: {keys:2..5}. A lost one costs £{lost:12..38/2} to replace.
      ?Bicycle space: rack {rack:B14|B27|C31|C46|D52|D68} in the back shed.
      Recycling goes out on {bins:Monday|Tuesday|Wednesday|Thursday|Sunday} night.
  stay:
    file: Inbox/booking_{n}
    forms: [eml]
    parties: The Drowsy Otter, Pennywhistle Inn, Hotel Marisande, Gullhaven Guest House, The Thimble Rooms, Casa Verdolaga, Bracken Fold, The Tin Lantern, Hotel Ostrava Nova, Sloe Gin Farm, The Ropewalk Rooms, Villa Serafina, Cobweb Hall, The Jolly Cartographer, Pension Edelmoos
    text: |
      # You're all booked in
      Hello Marit,
      Lovely news, we have a room for you. Quote {ref:QX4471|LM9026|TB3358|HV7712|RD5580|WN2649|ZP8803|FC1937} if you need to get in touch.
      You're with us for {nights:2..6} nights and the whole stay comes to £{total:168..790/2}. The room is yours from {arrive:2:30 pm|3:15 pm|3:45 pm|4:30 pm}, and we need it back by {leave:9:45 am|10:15 am|10:45 am|11:30 am} on your last morning.
      Plans change, we know. Call it off at least {cancel:7..21} days ahead and you won't pay a penny.
      ?Breakfast isn't part of the rate, but you can add it for £{breakfast:11..19} a head.
      Safe travels,
      All of us at {party}
      Sent from an unattended mailbox. Please think before you print.
  grant:
    file: Boat club/Funding/outcome {n}
    forms: [pdf, eml, docx]
    parties: Halloway Bequest, Tidemark Foundation, Esme Garrod Trust, Active Estuary Fund, Pellingham Rotary, Saltings Community Chest, Corbel Family Fund, Bright Oar Appeal, Wexcombe Parish Charity, Stannard Memorial Fund, Open Water Alliance, Quayside Traders Guild, Ledbrook Endowment, Young Horizons Pot, Thorne Mariners Relief
    text: |
      # Outcome of your application
      To the Honorary Secretary, Skellow Creek Boat Club
      The trustees of the {party} met last week, and I am delighted to say that they resolved to award the club £{award:1500..14000/250}.
      The gift is restricted. It may be put towards {purpose:a wheelchair hoist|junior lifejackets|a safety boat engine|resurfacing the slipway|new changing room showers|instructor training} and nothing else.
      Before we release it, please show that the club has found £{match:300..1400/50} from its own pocket. Anything unspent after {spend:9..24/3} months comes back to us.
      ?We should like a short account of how it went, of at most {words:400..950/50} words, with a photograph or two.
      With every good wish,
      {clerk:Honoria Blythe|Edmund Sarkis|Philomena Drake|Casimir Holt|Winifred Amadi}, Clerk to the Trustees
  print:
    file: Studio/Editions/{party}
    forms: [md, txt, html]
    parties: Heron at Dusk, Three Pears, Night Ferry, Allotment in Snow, Fox and Foxgloves, Low Water, Rooks Going Home, The Red Kettle, Hare in Barley, Net Lofts, Sleeping Lurcher, Teasels, Storm over Skellow, Swifts, Crab Apple Jelly
    text: |
      # {party} (notes to self)
      reduction lino, {layers:3..7} colours, block now destroyed so no reprints ever
      pulled {edition:25..75/5} good ones, all signed + numbered
      stock = {paper:Kozuki White|Aldermill Smooth|Tervane Rag|Bellwether Cream|Hosho Mist}, dampened overnight
      unframed £{unframed:80..145/5} / framed £{framed:170..290/10}
      on sale or return at {gallery:the Winkle Gallery|Ochre House|Pargeter Fine Art|the Net Shed|Gesso and Twine}, they keep {cut:32..48/2}% of each sale
      ?won a prize!! {prize:Eastmarsh Open|Inkspot Biennial|Tollgate Print Fair|Westering Salon}, remember to put on the label
      next time: less extender in the last colour, took for ever to dry
  class:
    file: Evening classes/{party}
    forms: [html, pdf, docx]
    parties: Willow Weaving, Sourdough Basics, Conversational Portuguese, Bookbinding, Coastal Navigation, Stained Glass, Beekeeping, Upholstery, Ukulele from Scratch, Silver Rings, Darkroom Photography, Spoon Carving, Tai Chi, Family History, Bicycle Repair
    text: |
      # Skellow Institute: {party}
      No experience needed, just curiosity. Adults only.
      When | {day:Mondays|Tuesdays|Wednesdays|Thursdays}, {time:6:15|6:45|7:15|7:45} pm
      Where | {room:Faraday Room|Garden Studio|Old Library|North Workshop|Basement Hall}
      Led by | {tutor:Ottoline Marsh|Gideon Achterberg|Nuala Fenwick|Ravi Castellan|Signe Harbottle|Emeka Lowrie}
      Length | {weeks:5..12} sessions
      Standard | £{fee:110..240/5}
      Concession (students, over-65s) | £{concession:52..98/2}
      ---
      ## Good to know
      We cannot run a group with fewer than {minimum:4..9} enrolled, and will refund you in full if that happens.
      ?A materials levy of £{materials:14..44/2} is collected on the first night.
      The lift is at the side entrance. The tea urn is on from the break.
  团:
    file: 家里/旅行社/出团通知{n}
    forms: [pdf, docx, html]
    parties: 雾岚山, 青螺岛, 白鹭泽, 栖霞古寨, 月牙溪, 落雁峡, 金沙渡, 听涛湾, 红柳滩, 九曲竹海, 望星台, 碧云湖, 石鼓坪, 桃花坞村, 寒玉泉
    text: |
      # 出团通知书（{party}线）
      各位团友：欢迎参加本次活动，请仔细阅读以下安排。
      集合地点 | {place:体育馆东门|文化宫喷泉旁|老邮局门口|客运站北广场|图书馆南侧}
      发车时间 | 早上{time:6:20|6:50|7:10|7:40|8:15}
      随团导游 | {guide:蒋晓棠|骆子安|闵秋实|岑雨薇|邵望舒|褚一鸣}
      成人团费 | {price:680..2480/20}元
      ---
      一、全程入住双人标间，如需独住，须补单房差{single:160..460/20}元。
      二、大巴行李舱空间有限，每人行李不得超过{bag:12..25}公斤。
      ?三、景区索道不含在团费内，往返每人{cable:65..145/10}元，自愿乘坐。
      温馨提示：山区早晚温差大，请自备外套和常用药品。
  班:
    file: 家里/孩子兴趣班/{party}
    forms: [txt, md, pdf]
    parties: 小荷书法, 星芽围棋, 跃鲤游泳, 青禾陶艺, 飞羽羽毛球, 墨趣国画, 百灵合唱, 巧手机器人, 云雀芭蕾, 虎娃武术, 知了朗诵, 叮咚钢琴, 追风轮滑, 萤火科学, 弦月古筝
    text: |
      # {party}班 秋季致家长的一封信
      亲爱的家长，您好！
      本学期由{teacher:欧阳澜|祁文渊|阮清和|庞若溪|聂小满|甄以宁}老师任教，每{day:周二|周三|周四|周五|周六}上课，共{lessons:14..22}次。
      【收费】整学期{fee:1260..3960/60}元，开课前一次缴清。
      【请假】孩子因病缺课的，本学期最多可补{makeup:2..5}次，过期作废。
      【接送】下课后请到{pickup:一楼大厅|西侧小门|传达室旁|后院花坛边}领孩子，我们不会让孩子独自离开。
      ?【考级】期末可自愿参加等级考试，报名费{exam:180..380/20}元。
      感谢您的信任与配合！

alone:
  Boat club/tractor.txt: |
    LAUNCHING TRACTOR - READ BEFORE YOU TOUCH IT
    Named drivers only. Glow plugs first, count slowly to twenty, then turn the key. She takes red diesel from the bowser.
    Rear tyres want 23 psi. Never go in deeper than the axle, and hose the brakes with fresh water afterwards.
  Boat club/subscriptions.html: |
    # What it costs to belong
    Category | Per year
    Single adult | £164
    Household | £247
    Cadet | £39
    Social, no boat | £58
    Newcomers need a proposer and a seconder. Everybody owes the club a couple of galley duties each season.
  Boat club/newsletter spring.pdf: |
    # The Creek Crier
    What a winter! The flagpole came down in the January blow and took the gutter with it. Thanks to all who turned out with ladders.
    The dredger has been and gone, and the bar is passable again at half tide.
    ---
    ## People
    After a long stint counting our pennies, Alaric Stroud has stood down. The club's books pass to Jemima Thackray, who begs you to stop leaving cheques in the fridge.
    A seal has been hauling out on the visitors' buoy. Please give her room.
  Boat club/galley flapjack.md: |
    # Flapjack for a hungry fleet
    - 900 g oats
    - 550 g butter
    - 400 g soft brown sugar
    - a very large dollop of syrup
    Melt, stir, press into the big tin. Give it 35 minutes in a moderate oven and cut it while warm.
  Boat club/defibrillator.docx: |
    # In case of a cardiac arrest
    Send somebody to ring for an ambulance, and start chest compressions at once.
    Our defibrillator hangs in the sail loft porch, in an unlocked cabinet. It talks you through what to do. Tell the bosun if it has been opened, so that the pads are replaced.
  Surgery/vaccine fridge.docx: |
    # Cold chain
    Read the thermometer at opening and at closing, and initial the chart. No milk or sandwiches in here, ever.
    After a power cut, keep the door shut. If it was off for longer than 90 minutes, bag up the stock, mark it DO NOT USE and tell the head nurse.
  Surgery/no-shows.md: |
    # Clients who don't turn up
    First time: a friendly text, and rebook.
    Second time: add £22 to the account.
    Third time: they pay before we hold another slot. Use your judgement if there has been a bereavement.
  Surgery/phones at night.txt: |
    Evening handover
    At half past six press the moon key on the main handset. Calls then go through to Owlight Emergency Vets, who see our patients until we open again.
    Ring our own number from your mobile to prove that it worked.
  Surgery/found animals.pdf: |
    # When a stray is brought in
    Scan for a chip all over the body, since they wander. Take the finder's name, and where the animal was picked up.
    Never read an owner's details out to the finder. Dogs with no chip go to the council warden. Hedgehogs and birds go to Prickle Patch Rescue.
  Surgery/card machine.html: |
    # End of day on the card terminal
    Choose Reports, then Totals, and staple the slip to the day sheet. Refunds need a second signature.
    The till starts each morning with a float of £85 in coins and small notes.
  Inbox/re re piano.eml: |
    # Re: Re: the piano
    Marit, scrap what I said. The movers can't manage that day after all, so it's now coming on 27 August. Same two lads. Clear the hall!
    Love, Aunt Solveig
    > I've booked them for 13 August, hope that suits.
    > It will need tuning once it has settled.
  Inbox/website renewal.eml: |
    # Your portfolio site renews soon
    Hi Marit,
    Nothing to do, this is just a heads-up. Your plan with Burrowhost rolls over next month and we'll take £96 from the card we hold.
    You are using about a third of your storage.
  Inbox/choir lift.eml: |
    # Lift on Sunday?
    Hiya, my clutch has gone. Could you fetch me from the corner by the chip shop? I'll bring the music stands and the flask. Black tops, green scarves, apparently.
    Ta, Bettina
  Inbox/school visit.eml: |
    # Author day at Marlpit Primary
    Dear Ms Eskeland,
    The children are so excited. You will have 54 of them in the hall, all from the top two years, and we have an easel and plenty of charcoal. Please bring photo identification for the office.
    Warmly, Corin Abelard
  Studio/press care.md: |
    # Looking after the etching press
    Slacken the rollers every night or the blankets go hard. Wash the blankets cold and dry them flat.
    The bearings get a smear of lithium grease at Easter and again in the autumn. Wipe the bed with vegetable oil, never with water.
  Studio/short bio.docx: |
    # Biography for catalogues
    Marit Eskeland draws birds, boats and untidy kitchens. She grew up above a chandlery, trained at Varnholm School of Art, and spent some years painting scenery before going freelance. She lives beside a tidal creek with her family and an elderly lurcher.
  Lodgers/living here.pdf: |
    # Living here: the short version
    Label your shelf in the larder. The washing machine walks across the floor if overloaded. Guests are welcome, but mention it first.
    ---
    If a pipe bursts, the stopcock is behind the tumble dryer. Turn it clockwise, and then ring me, whatever the hour.
  Lodgers/loft ladder.txt: |
    The loft
    Suitcases and boxes only, with your name on. Stay on the boarded part. The pole for the hatch hangs inside the airing cupboard, and the light is on a pull cord to your left.
  家里/外婆用药.txt: |
    外婆的药（贴冰箱上）
    白色小圆片是降压的，早饭后吃一片。钙片睡前嚼着吃。吃药期间千万别给她吃西柚。
    复诊找心内科的覃慕白医生，记得带上血压记录本。
  家里/包粽子.md: |
    # 妈妈的咸肉粽
    糯米提前泡一晚，沥干后拌酱油。五花肉切大块，腌透。粽叶先用开水烫软。
    包紧扎牢，冷水下锅，小火煮足四个钟头，关火后再焖一阵。

answered:
- [berth Salt Thistle, keeper, whose boat is Salt Thistle]
- [berth Idle Hour, pontoon, which pontoon is Idle Hour tied up on]
- [berth Grey Selkie, out, what's the last date for lifting Grey Selkie out of the water]
- [berth Dancing Dab, winter, what does it cost to keep Dancing Dab on land over the winter]
- [race Mudlark Cup, wind, how windy does it have to get before the Mudlark Cup is called off]
- [race Gannet Shield, channel, what radio channel are we using for the Gannet Shield]
- [race Lantern Pursuit, supper, what are we eating after the Lantern Pursuit]
- [job Moonhare Brewing, finals, when is the final art due for Moonhare]
- [job Quillon Games, licence, how long are Quillon Games allowed to use my drawings]
- [job Sixpenny Theatre, contact, who do I deal with at Sixpenny Theatre]
- [job Fettle Magazine, kill, what do I get if Fettle Magazine cancels the job once they've seen roughs]
- [pet Truffle Haskett, collar, how many days does Truffle have to wear the cone]
- [pet Ziggy Penrose, vet, which vet did Ziggy Penrose's operation]
- [pet Otto Fairlamb, drug, what painkiller was Otto Fairlamb sent home with]
- [pet Nutmeg Varley, allergy, what is Nutmeg allergic to]
- [referral Corrow Heart Clinic, wait, what's the waiting time for Corrow Heart Clinic]
- [referral Dunnock Exotics, consult, how much is an initial appointment at Dunnock Exotics]
- [referral Inchmoor Imaging, shut, which weekday is Inchmoor Imaging closed]
- [room Fergal Moyne, gas, what did the gas meter say when Fergal moved in]
- [room Celeste Imrie, damage, what was already broken when Celeste Imrie took the room]
- [room Katya Sorrel, keys, how many keys did I give Katya]
- [stay Pennywhistle Inn, ref, what's my booking reference for the Pennywhistle Inn]
- [stay Bracken Fold, leave, what time is checkout at Bracken Fold]
- [stay Hotel Marisande, cancel, how far in advance must I cancel Hotel Marisande to avoid being charged]
- [grant Tidemark Foundation, award, how big a grant did Tidemark give the club]
- [grant Esme Garrod Trust, purpose, what are we allowed to spend the Esme Garrod money on]
- [grant Corbel Family Fund, match, how much do we have to put in ourselves to get the Corbel grant]
- [print Night Ferry, edition, how many prints are in the Night Ferry edition]
- [print Hare in Barley, framed, what am I asking for Hare in Barley in a frame]
- [class Bookbinding, tutor, who teaches the bookbinding course]
- [class Stained Glass, concession, what would a student pay to enrol in stained glass]
- [class Beekeeping, minimum, how many people need to sign up for beekeeping to go ahead]
- [团 青螺岛, place, 去青螺岛那个团在哪儿集合]
- [团 落雁峡, single, 落雁峡的团想一个人住一间要加多少钱]
- [班 星芽围棋, teacher, 星芽围棋这学期是谁教]
- [班 跃鲤游泳, fee, 跃鲤游泳一学期学费要多少]
- [外婆用药, 西柚, 外婆吃药的时候不能吃什么水果]
- [tractor, 23, what pressure should the tractor's back tyres be at]
- [subscriptions, 247, how much is a year's family membership of the boat club]
- [newsletter spring, Jemima Thackray, who took over from Alaric as club treasurer]
- [no-shows, 22, what do we charge someone who misses an appointment for the second time]
- [phones at night, Owlight, who takes the surgery's calls out of hours]
- [re re piano, 27 August, what date is the piano being delivered]
- [short bio, Varnholm, where did Marit study]
- [living here, tumble dryer, where do lodgers shut the water off if a pipe bursts]

unanswered:
- whose boat is Scarlet Plover
- what's the entry fee for the Kingfisher Goblet race
- when do Thistledown Publishing need their roughs
- how heavy was Pepper Lonsdale when she was admitted
- what's my confirmation number for the Sleepy Badger Inn
- who runs the evening class in calligraphy
- what would winter storage ashore cost for Marram Belle
- what kill fee did I agree with Rookery Records
- where should owners park when they go to Norrish Avian
- which bike rack did Nikhil Strand get
- 寒玉泉那条线坐索道要多少钱
- what's Pickle Ashdown's microchip number
- what's the wifi password at The Drowsy Otter
- who won the Eel Pie Plate last year
- what year was the club's launching tractor built
