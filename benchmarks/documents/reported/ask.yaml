# Model-written, and only ever scored: the papers of a household that bakes cakes to order and boards dogs.
# Every name is made up.
requests:
- "{}? It should be somewhere in Papers"
- "search the Papers folder for the answer: {}"
- "Quick question about my stuff in Papers: {}?"
- "can you find out from Papers {}"
- "{}? (use what's saved in Papers)"
chinese requests: ["帮我翻翻 Papers 里的资料，{}？", "{}？答案应该在 Papers 文件夹里"]

shared:
  store: |
    ## Customer care
    Please check the carton for damage before the driver leaves. Keep this receipt, as we cannot look up a purchase without it. Refunds go back to the card that was used, and can take a few days to show on your statement.
    Prices include sales tax. Display models and opened consumables are sold as they are. Tell us how we did, and you could win a gift card in our monthly drawing.
  guests: |
    ## Good to know
    Bring photo identification and the card that you booked with. Smoking is not allowed anywhere indoors, and we ask for quiet in the halls late at night. We cannot take responsibility for valuables left in rooms or vehicles.
    Roads in the area can close at short notice in winter, so check before you set out. This confirmation was made automatically and needs no signature.
  utility: |
    ## Ways to pay, and ways to save
    Pay online, by phone, or by mailing a check with the stub. Customers who have trouble paying should call us early, as budget plans are available. Never touch a fallen wire; stay well back and report it.
    Washing in cold water, sealing drafts and unplugging idle chargers all help to bring a bill down.

families:
  receipt:
    file: Receipts/IMG_{n}
    forms: [pdf, pdf, html]
    parties: dishwasher, chest freezer, stand mixer, tumble dryer, lawn mower, dehumidifier, sewing machine, espresso maker, treadmill, television, robot vacuum, snow blower, microwave, air purifier, pressure washer
    text: |
      # SALES RECEIPT
      Sold by: {store:Hobnail Home Supply|Varley Brothers|Tenpenny Outlet|Quillon Appliance|Marrow Creek Hardware}
      Customer: R. Tolliver
      Item | Quantity | Amount paid
      {party} | 1 | ${price:189..1240}
      Serial no. {serial:KD7731X|RB2094M|TZ5518Q|WN8460C|HP3127V|LC9052J|GS6683A|YM1479E}
      Changed your mind? Bring it back unused within {returns:14..90} days. A restocking charge of {restock:8..20}% is taken off the refund.
      ?Haul-away of your old unit: ${haul:21..65}
      @store
  stay:
    file: Trips/confirmation {n}
    forms: [pdf, eml, html]
    parties: Loon Hollow Inn, Saltgrass Motel, Pinyon Ridge Cabins, Hotel Marisande, Blue Tamarack Lodge, Cinder Cone Hostel, Wickett Farm Guesthouse, Otter Slide Resort, Hotel Belcastro, Driftline Suites, Sawbuck Ranch, Gannet Rock Inn, Mossback Chalets, Hotel Quillayne, Three Larches Motel
    text: |
      # You're booked at {party}
      Booking reference: {ref:QX47TB|MJ82RD|VK19HS|ZP63LW|DN58CF|BT26YG|RW94KA}
      Guests: Renata and Amos Tolliver
      Length of stay | {nights:2..9} nights
      Rate | ${rate:84..310} per night
      Check-in from | {checkin:1 pm|2 pm|3 pm|4 pm|5 pm}
      Check-out by | {checkout:9 am|10 am|11 am}
      ## If your plans change
      You get a full refund if you cancel at least {cancel:10..30} days ahead of arrival. After that the first night is forfeited.
      ?A space in our garage can be had for ${parking:12..38} daily.
      ---
      @guests
  recipe:
    file: Kitchen/{party}
    forms: [md, txt, docx]
    parties: Plum Streusel, Honey Rye Loaf, Walnut Babka, Lemon Poppy Ring, Molasses Squares, Pear Custard Tart, Cardamom Knots, Rhubarb Buckle, Maple Pecan Bars, Apricot Kuchen, Cocoa Marble Loaf, Fig Crumble Slice, Almond Crescents, Ginger Snap Cake, Cherry Lattice Pie
    text: |
      # {party}
      Handed down from {source:Aunt Philippa|Grandma Orsolya|Cousin Teague|Mrs Vandermolen|Uncle Casimir}. Makes {serves:8..24} portions.
      ## You will need
      - {flour:260..520/10} g plain flour
      - {sugar:90..220/5} g sugar
      - {butter:60..180/5} g cold butter
      - eggs, salt, and the flavorings on the shelf card
      ## Method
      Heat the oven to {oven:325..425/25} °F. Work the butter into the dry things, add the rest, and stop mixing as soon as it comes together.
      Bake on the middle rack for {bake:25..58} minutes, turning once. Cool before cutting.
      ?Well wrapped, it freezes for {freeze:3..7} weeks.
  dog:
    file: Boarding/intake form {n}
    forms: [docx, pdf]
    parties: Biscuit, Ziggy, Marlowe, Pickles, Tundra, Waffles, Banjo, Clementine, Rufus, Noodle, Dashiell, Pepita, Fennick, Sable, Huckle
    text: |
      # Dog boarding intake form
      Dog's name | {party}
      Breed | {breed:beagle|whippet|border collie|basset hound|standard poodle|vizsla|corgi}
      Owner | {owner:Delphine Arkwright|Mateo Quiroga|Sunniva Holt|Ptolemy Marsh|Imogen Sarkis|Wendell Oyelaran|Katya Brandvold}
      Weight | {weight:22..64} lb
      Veterinarian | {vet:Dr. Ashgrove|Dr. Penhallow|Dr. Iwasaki|Dr. Montalvo|Dr. Rusk}
      ## Owner's notes
      Meals: {food:110..290/10} g of kibble, morning and evening.
      Must never be given: {allergy:chicken|beef|cheese|salmon|wheat|lamb} (brings on a rash).
      Frightened by: {fear:thunder|skateboards|umbrellas|balloons|bicycles}.
      ?Microchip no.: {chip:CH48820A|CH71356F|CH20947K|CH93618P|CH55072T}
      I confirm that vaccinations are up to date, and allow the sitter to seek emergency care at my expense.
  club:
    file: Kids/{party} welcome
    forms: [pdf, docx, eml]
    parties: Judo, Chess Club, Swim Team, Youth Choir, Robotics, Pottery, Fencing, Gymnastics, Drama Workshop, Archery, Tap Dance, Nature Scouts, Rock Climbing, Junior Tennis, Marching Band
    text: |
      # Welcome to {party}: questions parents ask
      ## When do you meet?
      Every {day:Monday|Tuesday|Wednesday|Thursday|Friday|Saturday} during the school year. A session lasts {length:45..120/15} minutes.
      ## Where?
      In the {place:Ellery Recreation Center|Dunmarrow School annex|Kestwick Pavilion|Old Armory|Tarn Street Hall}. Please use the side door.
      ## Who is in charge?
      Sessions are led by {coach:Odessa Finch|Barnaby Kuo|Leilani Voss|Hamish Adeyo|Rosalind Teague|Anselm Ruiz}, with parent volunteers.
      ## What do we owe?
      Dues are ${dues:130..385/5} a semester, payable at the first session.
      ?A second child from the same family gets {sibling:10..35/5}% off.
      ## Anything else?
      Label everything, send a water bottle, and tell us if somebody different is picking up.
  subscription:
    file: Inbox/notice-{n}
    forms: [eml, eml, html]
    parties: Flickerbox, Tunewell, Cloudcubby, Daily Lantern, Puzzlewick, Fitmarrow, Lingoleaf, Keyhaven, Snapvault, Audiotome, Ledgerling, Trailmapper, Craftnook, Beanpost, Storyfern
    text: |
      # Your {party} membership is about to renew
      Hi Amos,
      Thanks for another year with {party}! You're on the {plan:Bronze|Hearthside|Voyager|Everyday|Summit} plan, which works on up to {devices:2..8} devices.
      On the first of {month:February|March|April|July|August|September|November} we'll bill ${price:39..189} for the coming year to your card ending in {card:4417|8062|3391|7258}.
      ?Each friend you refer earns you ${referral:10..30} in credit.
      There's nothing you need to do. To stop renewing, open Account and choose Membership.
      You are getting this message because it concerns your account. Replies to this address are not read.
  cake:
    file: Cake orders/{party}
    forms: [docx, txt, pdf]
    parties: Abernathy, Bellweather, Castellanos, Drummond, Eberhardt, Fairweather, Gianopoulos, Hollenbeck, Ishikawa, Jorgensen, Kowalczyk, Lindqvist, Mbeki, Novotny, Ostrander
    text: |
      # Tolliver Cakes order sheet
      Client: the {party} family
      Occasion: {occasion:wedding|retirement|christening|graduation|golden anniversary}
      Sponge: {flavor:red velvet|hazelnut|coconut|pistachio|carrot|black forest}
      Size: {tiers:2..5} tiers, to feed {guests:40..160/5}
      Deliver to: {venue:Larkspur Barn|Corvane Boathouse|Millbrae Grange|Sorrel Hill Winery|Aldine Ballroom}
      Agreed price | Still to pay
      ${price:580..940/10} | ${balance:170..560/10}
      ?Cake stand on loan, against a refundable ${stand:15..39}.
      Keep the cake cool and level. Wires and dowels must come out before serving. Made in a kitchen where nuts are used.
  market:
    file: Stalls/vendor pack {n}
    forms: [pdf, html, md]
    parties: Harrowgate Harvest Fair, Millpond Night Market, Tinsel Lane Bazaar, Copper Kettle Festival, Eastwick Farmers Market, Lilac Days, Rivermouth Street Feast, Pumpkin Hollow Fest, Stonecutter Craft Show, Bramblewood Fete, Lantern Quay Market, Sugarbush Weekend, Thistledown Expo, Foundry Row Flea, Bayberry Carnival
    text: |
      # {party}: information for vendors
      Your application has been accepted. Tolliver Cakes has been given booth {booth:B14|C27|D08|F31|G19|H42|K05}, which is {width:8..16} feet wide.
      The booth costs ${fee:55..240/5}, and is not refunded for bad weather.
      ## On the day
      - Unloading begins at {unload:5:30 am|6:15 am|6:45 am|7:30 am|8:15 am}, and vehicles must be off the grounds before the gates open.
      - Each leg of a canopy needs a weight of at least {ballast:20..45/5} lb.
      ?- An electrical hookup is ${power:17..34} more.
      - Food sellers must show their permit and label allergens.
      ---
      ## Contact
      Bring any problem to the site coordinator, {contact:Marguerite Oakes|Dov Lindgren|Perpetua Shaw|Tobias Nwosu|Yolanda Creel}, at the information tent. Last year we counted {visitors:1800..14000/100} visitors.
  power:
    file: Bills/statement_{n}
    forms: [pdf]
    parties: January 2024, February 2024, March 2024, April 2024, May 2024, June 2024, July 2024, August 2024, September 2024, October 2024, November 2024, December 2024, January 2025, February 2025, March 2025
    text: |
      # Ondelay Valley Electric Cooperative
      Statement for {party}
      Service address: 58 Quince Road
      Energy used | {used:540..1380} kWh
      Busiest day | {peak:47..79} kWh
      Amount due | ${due:96..268}
      ?Credit for solar power sent to the grid | ${solar:11..44}
      Your meter was read by {reader:remote signal|a technician|the customer}. Compare your use with similar homes on our website.
      ---
      @utility
  seed:
    file: Garden/{party}
    forms: [txt, html, md]
    parties: Ember Drop tomato, Pale Duchess tomato, Tall Parson bean, Velvet Thumb bean, Moonwell squash, Brass Button squash, Frostlace kale, Red Friar kale, Little Bugle pepper, Smolder pepper, Glasswing cucumber, Dewpond cucumber, Night Ferry eggplant, Honeyknot melon, Tin Whistle corn
    text: |
      # Growing notes: {party}
      Seed from {seller:Fallowfield Seeds|Burdock and Daughter|Nine Acre Growers|Hedgerow Heirlooms}.
      Sow {depth:6..25} mm deep in damp compost. Seedlings show in about {sprout:5..16} days.
      Once the nights are mild, set the plants out {spacing:30..90/5} cm apart in full sun, and water at the root rather than over the leaves.
      First picking comes roughly {harvest:52..110} days from sowing. The main trouble to watch for is {pest:aphids|flea beetles|slugs|powdery mildew|cutworms}.
      ?Germination in our test was {rate:71..98}%.
  体检:
    file: 家人/体检报告{n}
    forms: [pdf, docx]
    parties: 林秀芸, 林国栋, 林晓帆, 陈佩兰, 陈立衡, 沈慧君, 沈启明, 许雅琴, 许振邦, 方若彤, 方致远, 罗曼青, 罗守义, 唐静宜, 唐思齐
    text: |
      # 健康体检报告
      受检人：{party}
      项目 | 结果
      身高 | {height:152..183} 厘米
      体重 | {weight:48..84} 公斤
      静息心率 | 每分钟 {pulse:58..92} 次
      ?血型 | {blood:A型|B型|O型}
      ## 总检意见
      总体情况良好。建议少盐少油，坚持散步，并于{recheck:3..12}个月后复查血脂。
      总检医师：{doctor:贺文澜|邵景川|聂清和|郝韵秋|卓铭轩}
      本报告仅反映受检当日情况，如有不适请及时就诊。
  课程:
    file: 家人/报名回执-{party}
    forms: [txt, html, pdf]
    parties: 书法班, 太极拳班, 二胡班, 国画班, 围棋班, 剪纸班, 茶艺班, 摄影班, 古筝班, 京剧班, 插花班, 面点班, 篆刻班, 民族舞班, 诗词班
    text: |
      # 青禾社区学堂报名回执
      您已成功报名本学期{party}，请凭此回执入班。
      任课教师：{teacher:闻雨桐|柏松年|冉小满|屈怀瑾|祝南星}
      上课地点：{room:听雨轩|明德楼|文澜阁|知行馆|映月厅}
      全期共{lessons:10..24}次课，已收学费{fee:380..1260/20}元。
      ?另收材料费{materials:45..150/5}元，开课当天交给班长。
      因故不能到课的，请事先在班级群里请假，缺课不补。

alone:
  House/for the house sitter.md: |
    # While we're away
    Trash goes out on Wednesday night, and glass only every other week. The upstairs toilet runs unless you jiggle the handle.
    If a pipe bursts, the main shutoff is behind the furnace, with a yellow handle. Our neighbor Lucasta has a spare key.
  House/paint colors.txt: |
    What's on the walls
    Room | Color | Finish
    Kitchen | Buttermilk Sky | satin
    Hallway | Pewter Fog | eggshell
    Main bedroom | Quiet Heather | matte
    Leftover cans are under the basement stairs. Stir well, as some are years old.
  House/septic visit.pdf: |
    # Gorse and Sons: record of visit
    Pumped the septic tank and rinsed the outlet filter. The baffles are sound and the drain field is dry.
    The tank holds 1,250 gallons. With a household of your size we suggest having us back in 3 years. Keep wipes and cooking grease out of it.
  House/chimney.eml: |
    # After today's sweep
    Mrs Tolliver,
    The flue is clear now, though there was an old nest near the top. The cap has rusted through and should be replaced before spring. Burn only wood that has dried for a full summer.
  House/piano.txt: |
    Tuner's card
    Upright, walnut case. Brought up to pitch, and two sticking keys eased. Keep it away from the radiator, and don't stand plants on the lid.
  Car/glovebox notes.txt: |
    The minivan
    Tires: 36 psi all round, checked cold. Takes regular gas. The jack is under the second row, and the locking wheel nut is in the ashtray.
    The sliding door freezes shut in January; don't force it.
  Car/citation.pdf: |
    # City of Ondelay: notice of violation
    Your vehicle was observed standing in a loading zone on Cannery Street.
    The penalty is $65. You may contest this notice by mail or in person at the clerk's window. Unpaid notices can hold up the renewal of a registration.
  School/field trip.docx: |
    # Permission slip
    The fifth grade will visit the Halloway Planetarium next month, traveling by school bus. Children need a bag lunch and a warm layer, and should leave phones at home.
    Sign below and return this slip to Mr Okimoto.
  School/report card.pdf: |
    # Progress report for Wilhelmina Tolliver
    Reading | Exceeds expectations
    Mathematics | Meets expectations
    Science | Exceeds expectations
    She is curious and kind, and would do even better if she checked her work before handing it in.
  School/lice.eml: |
    # A note from the nurse
    Dear families,
    We have had a case of head lice in the lower grades. Please comb through wet hair this weekend. Children may come back as soon as treatment has begun.
  Family/reunion.eml: |
    # Next summer!
    Everyone,
    The votes are in, and the reunion will be at Lake Winnesaw. Teague is doing the T-shirts, so send him your sizes. Philippa has offered to collect old photographs for a slide show, and promises to give them back.
  Family/where things are.docx: |
    # In case anything happens to us
    Our wills were drawn up by Honora Blackwood, who keeps the signed originals. Passports and birth certificates are in the fireproof box in the cedar closet.
    We have asked Amos's sister Junia to bring up the children, and she has agreed.
  Family/eye exam.pdf: |
    # Clearwell Optical
    Patient: Amos Tolliver. Distance vision is unchanged, but reading glasses are now advised. Eye pressure is normal.
    Take a break from the screen now and then, and wear sunglasses on the water.
  Family/gift ideas.md: |
    # Presents
    - Junia: a good pair of pruning shears
    - Wilhelmina: the telescope, if it goes on sale
    - Casimir: anything but socks
    Wrapping paper is on top of the wardrobe.
  Family/jury summons.html: |
    # Summons for jury service
    Renata Tolliver is to appear at the Ondelay County Courthouse. Call the recorded line on the evening before, to hear whether your group is needed.
    Jurors receive $42 for each day of attendance. Dress is business casual.
  Bakery/kitchen permit.html: |
    # Home food producer's permit
    The county allows Tolliver Cakes to sell baked goods made at the holder's residence, so long as gross sales stay under $48,000 a year.
    Animals must be kept out of the kitchen while food is prepared. This permit cannot be transferred.
  Bakery/ideas.md: |
    # Things to try
    Smaller boxes for people who live alone. A stamp card. Ask the coffee shop whether they would take day-old loaves. Stop offering fondant figures, which take all night and never pay.
  Neighborhood/book group.txt: |
    Book group
    We take turns to host, and the host picks the book. Nothing too long in December. Nobody minds if you haven't finished, but expect to hear the ending.
  家人/回国行程.md: |
    # 春节回国安排
    去程在温哥华转机，落地后由表哥开车来接。每人可以托运两件行李，每件不超过23公斤。给外婆带的花旗参放在随身包里，别压坏了。
  家人/外婆的叮嘱.txt: |
    腌萝卜
    萝卜切条后先晒到发软，再用盐揉透。坛子里不能沾油，也不能进生水。天冷的时候多放几天，味道更好。

answered:
- [receipt chest freezer, store, which shop did the chest freezer come from]
- [receipt treadmill, price, how much did the treadmill set us back]
- [receipt sewing machine, serial, what's the serial number on our sewing machine]
- [receipt dehumidifier, returns, how many days do I get to return the dehumidifier]
- [stay Saltgrass Motel, ref, what's our confirmation code for the Saltgrass]
- [stay Hotel Marisande, checkout, what time do we have to be out of the room at Hotel Marisande]
- [stay Otter Slide Resort, cancel, how far in advance must we call off Otter Slide to get our money back]
- [stay Pinyon Ridge Cabins, parking, what do they charge to park at Pinyon Ridge]
- [recipe Walnut Babka, oven, what temperature does the walnut babka go in at]
- [recipe Rhubarb Buckle, sugar, how much sugar goes into rhubarb buckle]
- [recipe Cardamom Knots, source, who gave us the recipe for cardamom knots]
- [dog Marlowe, allergy, what food is Marlowe allergic to]
- [dog Pickles, owner, whose dog is Pickles]
- [dog Banjo, fear, what scares Banjo]
- [dog Tundra, weight, how heavy is Tundra]
- [club Robotics, day, which day of the week is robotics on]
- [club Archery, coach, who teaches the kids archery]
- [club Youth Choir, dues, what's the fee for choir each semester]
- [subscription Cloudcubby, price, how much is Cloudcubby going to charge us]
- [subscription Lingoleaf, month, in which month does Lingoleaf roll over]
- [subscription Tunewell, card, which credit card is Tunewell on]
- [cake Hollenbeck, flavor, what flavor did the Hollenbecks pick]
- [cake Castellanos, venue, where am I dropping off the Castellanos cake]
- [cake Eberhardt, balance, what's outstanding on the Eberhardt order]
- [market Millpond Night Market, booth, which stall is ours at the Millpond night market]
- [market Lilac Days, unload, how early can we start setting up at Lilac Days]
- [market Copper Kettle Festival, visitors, how many people came to Copper Kettle last year]
- [power August 2024, due, how much was the electric bill for August 2024]
- [power February 2025, used, how many kilowatt hours did we go through in February 2025]
- [power May 2024, solar, what did our solar panels earn us in May 2024]
- [seed Moonwell squash, spacing, how much room should I leave between Moonwell squash plants]
- [seed Smolder pepper, harvest, how long until Smolder peppers are ready to eat]
- [seed Frostlace kale, seller, where did we get the Frostlace kale seeds]
- [体检 陈佩兰, recheck, 陈佩兰过多久要再去查一次血脂]
- [体检 沈启明, height, 沈启明有多高]
- [课程 二胡班, teacher, 二胡是哪位老师教]
- [课程 茶艺班, fee, 报茶艺班花了多少学费]
- [回国行程, 23, 回国时一个托运箱子最多能装多重]
- [for the house sitter, furnace, where do I turn off the water to the house]
- [paint colors, Pewter Fog, what shade did we paint the hall]
- [glovebox notes, 36, what pressure should the minivan's tires be at]
- [citation, 65, how much was the fine for stopping on Cannery Street]
- [field trip, Halloway Planetarium, where are the fifth graders going on their outing]
- [where things are, Junia, who would be the kids' guardian if we died]
- [kitchen permit, 48000, how much are we allowed to sell per year from the home kitchen]

unanswered:
# No such party.
- which shop did we buy the toaster oven from
- what time is check-in at the Heathercombe Inn
- which vet does Snickers go to
- who runs the kids' lacrosse practice
- what did the electric bill come to in June 2023
- 琵琶班在哪个教室上课
# The document lacks a line that others of its family have.
- what's the daily parking charge at Hotel Quillayne
- for how many weeks can I freeze ginger snap cake
- what is Sable's microchip number
- what would it cost to get power to our booth at Thistledown Expo
- 罗守义是什么血型
# No document says.
- how many calories are in a portion of plum streusel
- how old is Ziggy
- what's the phone number for the Drummond family
- what did we pay to have the septic tank pumped
