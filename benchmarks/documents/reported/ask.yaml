# Model-written: the papers of a touring theatre and its school. Every name is made up.
requests:
- "Search Papers: {}?"
- "{}? It should be somewhere in the Papers folder."
- "From what's in Papers, {}"
- "can you find out from my documents in Papers {}?"
- "{} (see Papers)"
chinese requests: ["{}？资料都在 Papers 文件夹", "帮我从 Papers 的文档里找找，{}"]

shared:
  clauses: |
    ## Standard clauses
    Headings are for convenience and do not affect meaning. Words in the singular include the plural. Nothing here makes either side the partner or agent of the other, and neither may transfer its rights without consent, which shall not be unreasonably withheld.
    Should performance become impossible through epidemic, national mourning, failure of the public supply or order of a competent authority, both sides are released, and each bears its own costs to that date.
    The sides shall first try in good faith to settle any difference by discussion, and then by mediation, before either goes to law. Each shall comply with the legislation on health, safety and equality that applies to it.
    The financial terms are confidential, save that they may be disclosed to auditors, insurers and public funders. These clauses survive the end of the engagement.

families:
  venue:
    file: Touring/{party} hire
    forms: [pdf, docx, pdf]
    parties: Alhambra Playhouse, Barbican Rooms, Corn Exchange, Drill Hall, Empire Pavilion, Floral Theatre, Gaiety, Hippodrome, Institute Stage, Kursaal, Lyric Studio, Mechanics Hall, Octagon, Palladium, Regal
    text: |
      # Terms of hire: {party}
      The Management grants Lantern Road Theatre (the Company) the use of the auditorium, which seats {seats:180..940/10}, together with its dressing rooms.
      Box office takings are divided, the Company retaining {split:55..80}% after card charges. The Company is guaranteed no less than £{guarantee:1500..9000/250} for the week.
      ---
      ## Get-in and get-out
      The dock door opens at {dock:7.30am|8.15am|8.45am|9.30am|10.15am}. Scenery must be clear of the building within {clear:3..9} hours of the final curtain.
      ?Smoke and haze effects need the detectors to be isolated, for which £{haze:85..175/5} is charged a performance.
      ## Withdrawal
      A booking that is withdrawn fewer than {withdraw:10..26} weeks ahead is payable in full.
      ---
      @clauses
  rights:
    file: Rights/licence_{n}
    forms: [pdf]
    parties: The Salt Orchard, Winter Bees, A Crooked Mile, Paper Admirals, The Glass Ferry, Nobody's Daughter, Small Thunder, The Tin Wedding, Harvest of Owls, Blue Remembered Trains, The Understudy, Foxfire, Letters to Odessa, The Ninth Wave, Marmalade Days
    text: |
      # Licence to perform "{party}"
      Granted on behalf of the author, {author:Imogen Sayle|Conor Devlin|Ayesha Mirza|Tobias Renn|Marguerite Oke|Pavel Hrubin|Sian Meredith}, for no more than {shows:24..90/2} performances.
      The Licensee shall remit a royalty of {royalty:6..14}% of gross receipts, against which a non-returnable advance of £{advance:600..4800/100} is set.
      ---
      No line may be cut or altered without approval. The author's name shall appear on all posters at no less than half the size of the title.
      ?A filmed performance may be shown online for {stream:15..23} days, to ticket holders only.
      The licence extends to {land:Wales|Ireland|Scotland|the Channel Islands|the Isle of Man} as well as England.
      ---
      @clauses
  actor:
    file: Company/{party} engagement
    forms: [docx, pdf]
    parties: Adaeze Nwosu, Barnaby Finch, Carmen Ibarra, Dominic Shale, Esme Laurent, Fergus Tait, Gita Raman, Hamish Orde, Isolde Kerr, Jasper Quill, Keiko Mori, Leopold Marsh, Maeve Tierney, Nikolai Petrov, Odile Fabre
    text: |
      # Engagement of {party}
      The Artist will play {part:the Ferryman|the Widow|the Magistrate|the Pedlar|the Schoolteacher|the Ghost}, and is represented by {agent:Curtain Call Associates|Spotlit Management|Greenroom Talent|Pinner and Vale}.
      Remuneration is £{pay:520..890/5} weekly. While more than a day's journey from base, the Artist also has a subsistence allowance of £{subsistence:31..58} nightly.
      Rehearsals last {rehearsal:3..7} weeks. The Artist shall not change hair colour or take up a hazardous sport during the run.
      ---
      ?For covering another role the Artist receives a further £{cover:60..120/5} on each occasion.
      @clauses
  grant:
    file: Funding/award {n}
    forms: [pdf, docx, html]
    parties: Ashby Foundation, Bellwether Trust, Carrow Fund, Dunstan Bequest, Ellery Endowment, Fairlight Charity, Gosling Trust, Hartwell Foundation, Inchcape Fund, Juno Arts Council, Kenward Legacy, Lovell Trust, Maybury Fund, Norcott Foundation, Oriel Bequest
    text: |
      # {party}: offer of support
      Dear Ms Achterberg,
      I am delighted to say that our trustees have awarded you £{award:6000..95000/500} towards {purpose:captioned performances|village hall touring|a youth company|new writing|a replacement lighting rig|apprenticeships}.
      ---
      We hold back {held:10..25/5}% until we have your closing report, which we expect no later than {report:6..16} weeks after the work ends. Money that is not spent must be given back.
      ?You must raise £{match:2100..5900/100} from other sources before the first payment.
      Your contact here is {contact:Rosalind Pike|Anil Kapoor|Beatrix Lund|Cormac Shee}, who would love to be invited to see the work.
  lamp:
    file: Technical/{party} manual
    forms: [pdf, txt, html]
    parties: Lumo Spot, Lumo Wash, Lumo Beam, Astra Profile, Astra Flood, Astra Zoom, Corona Bar, Corona Par, Corona Strobe, Helio Fresnel, Helio Cyc, Helio Follow, Nova Batten, Nova Blinder, Nova Pixel
    text: |
      # {party}: operating instructions
      For professional use indoors. Always fit a safety bond when the fixture is flown.
      Mass | {mass:11..34} kg
      Power draw | {watts:150..1200/50} W
      DMX footprint | {channels:35..64} channels
      ---
      Keep the lens at least {distance:2..6} metres from drapes and anything else that can burn. Clean the air filter after every {filter:225..975/50} hours of running, or the fan will become noisy.
      ?The menu is unlocked with the code {code:Q417|K902|Z358|M671}.
      Do not look into the beam. There are no parts inside that the user can repair.
  digs:
    file: Inbox/{n}
    forms: [eml]
    parties: Seaview Guesthouse, The Laurels, Bramble Hostel, Station Inn, Abbey Lodge, Pilgrims Rest, Mount Pleasant, The Moorings, Cobblers Cottage, Highfield Farm, The Wheatsheaf, Rosebank, Tollgate Motel, Sandpiper House, The Gables
    text: |
      # Re: rooms for your company
      Hello Wim,
      Yes, we can put you all up. I've set aside {rooms:5..14} rooms at £{rate:42..98} each a night, and your booking reference is {ref:BK4471|RZ9038|LT2265|QM7714|HD5580|WX3196}.
      The front door is locked at {locked:10.30pm|11.15pm|11.45pm|12.30am}, so do ask for a key if the show runs late.
      ?There's space for the lorry in the yard for £{lorry:15..30} a day.
      All the best from everyone at {party}
  committee:
    file: Governance/{party} committee
    forms: [md, docx]
    parties: Audit, Access, Building, Programming, Fundraising, Education, Marketing, Nominations, Volunteers, Archive, Catering, Digital, Sustainability, Wardrobe, Membership
    text: |
      # {party} committee: note of the last meeting
      Held in the {room:scene dock|circle bar|rehearsal loft|green room|paint shop}. Apologies came from {absent:Lady Farrant|Idris Bowen|Pauline Voss|Canon Whitlow|Sunil Mehta}.
      The convener reported that spending was in line with the forecast. Members approved a budget of £{budget:1200..28000/100} for the coming year, with {votes:4..11} votes in favour and none against.
      {drafter:Wim Achterberg|Tessa Gold|Rory MacInnes|Bola Shonubi} undertook to draft a three-year plan and circulate it beforehand.
      ?An outside adviser will be engaged for {adviser:12..30} days.
      There being no other business, the meeting closed.
  course:
    file: School/{party}
    forms: [html, md, txt]
    parties: Stage Combat, Clowning, Puppetry, Voice and Breath, Improvisation, Playwriting, Mask Work, Tap Dance, Scenic Painting, Costume Cutting, Sound Design, Directing, Audition Technique, Mime, Storytelling
    text: |
      # Evening class: {party}
      Led by {tutor:Marcus Oyelaran|Philippa Strand|Jun Watanabe|Dolores Quint|Ewan Brodie|Safiya Noor}, on {day:Monday|Tuesday|Wednesday|Thursday|Friday} evenings in term. No experience is needed; wear clothes that you can move in.
      Tuition is £{fee:110..340/5} for the term. We take at most {places:8..15} people, who must be aged {age:16..21} or over.
      ?Students and pensioners get {discount:25..50/5}% off.
      If you miss a session we cannot refund it, but the tutor will tell you what was covered.
  van:
    file: Transport/agreement-{n}
    forms: [pdf, txt]
    parties: Arrow Trucks, Bison Hire, Convoy Rentals, Dray Motors, Eagle Vans, Fleetfoot, Goliath Haulage, Highway Self Drive, Ibex Vehicles, Juggernaut Leasing, Kingpin Commercials, Longhaul Direct, Mule Minibuses, Nomad Coaches, Overland Fleet
    text: |
      # Vehicle lease
      Lessor: {party}. Lessee: Lantern Road Theatre.
      The rental is £{rental:410..1350/10} per month and covers {miles:12000..40000/1000} miles a year; each mile beyond that costs {over:7..19} pence.
      Nobody under the age of {age:21..30} may drive. In an accident the Lessee bears the first £{excess:1500..3000/250} of the damage.
      ---
      ?The vehicle may be taken overseas for up to {abroad:35..90/5} days a year.
      It must come back clean and with a full tank.
      @clauses
  sponsor:
    file: Sponsors/{party}
    forms: [docx, eml, md]
    parties: Amberley Brewery, Bright Opticians, Cromwell Solicitors, Dapple Dairy, Evesham Jams, Fulmar Ferries, Gannet Books, Hartley Shoes, Indigo Taxis, Jackdaw Coffee, Kelp Cosmetics, Lapwing Travel, Merlin Cycles, Nutmeg Bakery, Otter Outdoor
    text: |
      # Sponsorship by {party}
      This confirms what we agreed over lunch. You will contribute £{sum:2000..24000/250} each season for {years:2..6} seasons.
      In return your logo goes on the {logo:safety curtain|ticket wallets|side of the lorry|programme cover|foyer banner}, and you will have {tickets:10..60/2} complimentary seats to use as you please.
      ?You may also hold a private reception for up to {guests:65..150/5} guests.
      We will not take money from any direct competitor of yours while this lasts.
  演出:
    file: 中国巡演/演出合同{n}
    forms: [pdf, docx]
    parties: 明珠大剧院, 长风艺术中心, 春熙剧场, 滨海音乐厅, 青莲戏院, 凤凰文化宫, 星河小剧场, 东篱会堂, 白塔剧院, 南山礼堂, 天籁演艺厅, 江畔实验剧场, 鹿鸣书院, 古城戏楼, 晨曦艺术馆
    text: |
      # 演出合作合同
      甲方{party}邀请乙方灯路剧团来华演出，共计{shows:3..12}场。
      甲方按每场{fee:18000..86000/1000}元向乙方支付演出费，并于末场结束后{pay:15..60/5}个工作日内结清。
      ---
      中文字幕由{titles:译林工作室|知音翻译社|双桥文化|墨香传媒}负责制作。乙方应遵守剧场的消防规定，不得使用明火。
      ?甲方另行承担道具运输费用，上限为{freight:5500..15500/1000}元。
      未尽事宜，由双方友好协商解决。
  接待:
    file: 中国巡演/{party}行程
    forms: [txt, md, html]
    parties: 天津, 苏州, 长沙, 厦门, 大连, 合肥, 济南, 郑州, 宁波, 福州, 贵阳, 兰州, 太原, 南昌, 沈阳
    text: |
      # {party}站行程安排
      全团抵达后入住{hotel:悦来宾馆|听涛酒店|如意客栈|金穗饭店|望月楼}，当地联络人是{contact:何晓东|林婉清|高志远|马丽娜|唐文杰}。
      每人每天发放伙食补贴{meals:120..300/10}元。从住处到剧场乘大巴约需{ride:15..55/5}分钟，请提前在大堂集合。
      ?休息日安排参观博物馆，门票每人{museum:60..95/5}元。
      护照请随身携带，贵重物品不要留在化妆间。

alone:
  House/ghost light.txt: |
    The ghost light
    One bare bulb is left burning on the stage all night. Newcomers are told that it is for Ambrose, a flyman who fell in the days of gas. The real reason is that the orchestra pit is a long way down.
  House/latecomers.md: |
    # Front of house: people who arrive late
    Hold them in the foyer, where they can watch on the monitor, until the stage manager signals a suitable break. Seat them in row W whatever their tickets say. They may move to their own places at the interval.
  House/lost property.docx: |
    # Things left behind
    Umbrellas, scarves and the like are labelled and kept for 42 days, and then go to the hospice shop. Bank cards are cut up the next morning. Telephones and jewellery are locked in the box office.
  House/bar licence.pdf: |
    # Premises licence: summary
    The sale of alcohol is permitted from noon until half an hour after the performance ends. Drinks taken into the auditorium must be in plastic.
    ---
    The designated supervisor is Morag Pettigrew. A refusals book must be kept behind the bar and shown on demand.
  House/children on stage.docx: |
    # Working with young performers
    A child is never alone with one adult. Each registered chaperone looks after no more than 12 children, who have a dressing room of their own. They must have left the building by ten at night, applause or no applause.
  House/piano.txt: |
    The rehearsal piano
    It was left to us by a dancing teacher, and is older than it looks. Keep it away from the radiator and put nothing wet on the lid. Mr Szymanski tunes it each spring and autumn, and will not be hurried.
  House/our story.html: |
    # How we began
    Five out-of-work actors bought a retired bread van and took a comedy round the fishing villages. The first audience, at Portwrinkle, was eleven people and a sheepdog. We have had a roof of our own since the old chapel came up for sale.
  Inbox/roof.eml: |
    # Bad news from the loft
    Wim,
    The surveyor has been up. The lead in the valley over the wardrobe has split, which explains the mildew on the cloaks. He reckons on £13,650 to do it properly, scaffold and all. Buckets for now.
  Inbox/review.eml: |
    # Have you seen this?
    Tessa,
    The Courier has given us four stars, and calls the storm scene the best thing it has seen this year. It is rude about the wigs. Can we get a line of it on the posters by the weekend?
  Inbox/swords.eml: |
    # Your rapiers
    Dear Rory,
    All six blades are reground and the loose pommel is brazed. They are blunt, but please carry them in a locked case, with this message to show the police if you are stopped.
  Backstage/blood.md: |
    # Stage blood that washes out
    Warm golden syrup with a little water, then stir in red colouring and a spoon of cocoa. For anything that touches a costume, add baby shampoo, which stops it from staining. That batch must not go in anyone's mouth.
  Backstage/flying.pdf: |
    # The counterweight system
    Only those who have been signed off may load the cradles. Call out before any bar moves, and wait for an answer from the floor.
    ---
    No bar may carry more than 350 kg, spread evenly. The ropes are examined every summer by an outside engineer.
  Backstage/wigs.txt: |
    Care of wigs
    Pin each one to its own block straight after the show. Lace fronts are cleaned with surgical spirit and a soft brush. Never use hot tongs on the synthetic ones, as the judge's will testify.
  Backstage/calls.md: |
    # Calls before curtain up
    The half is called thirty-five minutes before the start, and everyone must have signed in by then. Beginners are called with five minutes to go. Whistling in the wings is still frowned upon.
  Backstage/snow.docx: |
    # Making it snow
    Shredded paper falls better than plastic, but must be treated so that it cannot burn. Sweep it up and sieve it for pins before it is used again. Foam makes the floor too slippery for the dance.
  House/friends.html: |
    # Become a Friend
    Friends may book a fortnight before everyone else, and are asked to one dress rehearsal a year. Joining for life costs £725. The newsletter comes when somebody has time to write it.
  House/audience survey.pdf: |
    # What our audiences told us
    Most people come with one companion and travel less than half an hour. The commonest complaint, by a distance, was the queue for the lavatories.
    ---
    Matinees are growing, and younger people decide on the day. Hardly anyone had noticed the new logo.
  House/cat.txt: |
    The theatre cat
    Gielgud is fed morning and night by whoever opens and locks up. He is not allowed in the auditorium, and knows it. His vet's bills come out of the tea fund.
  中国巡演/签证说明.docx: |
    # 办理签证的注意事项
    所有演职人员须持工作类签证入境，护照有效期不得少于八个月。申请材料统一交给许佩兰，由她送往签证中心。照片须为白色背景，不得佩戴帽子。
  中国巡演/观众反馈.md: |
    # 观众反馈摘要
    多数观众认为字幕清楚，但位置偏高，前排看起来比较吃力。演后谈很受学生欢迎。不少人希望下次能带来适合儿童的剧目。

answered:
- [venue Corn Exchange, seats, how many people does the Corn Exchange hold]
- [venue Hippodrome, split, what is our cut of ticket sales at the Hippodrome]
- [venue Drill Hall, dock, what time can we start unloading at the Drill Hall]
- [venue Kursaal, withdraw, how far in advance must we cancel the Kursaal to avoid paying]
- [rights Winter Bees, author, who wrote Winter Bees]
- [rights The Glass Ferry, royalty, what percentage goes to the playwright for The Glass Ferry]
- [rights Small Thunder, shows, how many times are we allowed to stage Small Thunder]
- [rights Paper Admirals, stream, for how long may we stream Paper Admirals]
- [actor Fergus Tait, pay, what are Fergus Tait's wages]
- [actor Carmen Ibarra, agent, which agency looks after Carmen Ibarra]
- [actor Keiko Mori, part, which character is Keiko cast as]
- [actor Hamish Orde, subsistence, what does Hamish Orde get for each night away]
- [grant Gosling Trust, award, how large was the grant from the Gosling Trust]
- [grant Carrow Fund, purpose, what is the Carrow Fund money meant for]
- [grant Hartwell Foundation, report, when is the final report due to Hartwell]
- [lamp Astra Zoom, mass, how heavy is an Astra Zoom]
- [lamp Corona Par, filter, how often does the filter on the Corona Par need cleaning]
- [lamp Lumo Wash, distance, how close to a curtain can the Lumo Wash go]
- [digs Abbey Lodge, rate, what is Abbey Lodge charging per room]
- [digs The Moorings, ref, what is our reservation number at The Moorings]
- [digs Station Inn, locked, how late can we get into the Station Inn without a key]
- [committee Fundraising, budget, how much may the fundraising committee spend next year]
- [committee Education, absent, who could not attend the education committee]
- [course Puppetry, tutor, who teaches puppetry]
- [course Tap Dance, fee, how much do the tap dance lessons cost]
- [course Clowning, age, how old do you have to be to join the clowning class]
- [van Bison Hire, miles, what is the annual mileage allowance with Bison Hire]
- [van Goliath Haulage, age, what is the minimum driver age for the Goliath lorry]
- [van Eagle Vans, abroad, how long can we take the Eagle Vans vehicle abroad]
- [sponsor Dapple Dairy, tickets, how many free tickets does Dapple Dairy get]
- [sponsor Fulmar Ferries, logo, where did we promise to display the Fulmar Ferries logo]
- [sponsor Jackdaw Coffee, sum, how much is Jackdaw Coffee giving us]
- [演出 春熙剧场, fee, 在春熙剧场演一场能拿多少钱]
- [演出 白塔剧院, titles, 白塔剧院那边的字幕是谁做的]
- [接待 厦门, hotel, 我们在厦门住哪家酒店]
- [接待 济南, meals, 济南站一天的餐补有多少]
- [签证说明, 许佩兰, 办签证的材料应该给谁]
- [lost property, 42, how long do we hang on to a forgotten umbrella]
- [bar licence, Morag Pettigrew, who is named as supervisor on the alcohol licence]
- [children on stage, 12, how many kids can one chaperone be in charge of]
- [piano, Szymanski, who is our piano tuner]
- [roof, 13650, what is the estimate for mending the split lead above the wardrobe]
- [flying, 350, what is the weight limit on a flying bar]
- [blood, baby shampoo, what keeps fake blood from marking the costumes]
- [friends, 725, what is the price of lifetime membership of the Friends]

unanswered:
- how many people does the Coliseum hold
- who wrote The Copper Lighthouse
- what are Rupert Vane's wages
- how large was the grant from the Pemberton Trust
- how heavy is a Helio Mover
- who teaches juggling
- 我们在哈尔滨住哪家酒店
- what does the Palladium charge for using haze
- for how long may we stream Marmalade Days
- what is the student discount for the mime class
- what does it cost to park the lorry at Sandpiper House
- 古城戏楼最多承担多少道具运费
- what is Esme Laurent's date of birth
- what is the registration number of the vehicle from Dray Motors
- what is the wifi password at Highfield Farm
