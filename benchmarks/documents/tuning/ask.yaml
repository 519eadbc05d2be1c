# Model-written: the papers of a small firm that lets and looks after homes. Every name is made up.
requests:
- "{}? Look in my Papers folder"
- "According to the documents in Papers, {}?"
- "{}, going by the files in Papers?"
- "check Papers and tell me {}"
chinese requests: ["根据 Papers 文件夹里的文件，{}？", "在 Papers 里查一下，{}"]

shared:
  terms: |
    ## General
    This document is the whole of what the parties have agreed, and replaces all earlier letters and conversations. A change has effect only if it is in writing and signed by both. If a court finds any part of it unenforceable, the rest stands.
    Neither party is answerable for a delay caused by flood, fire, strike or another event beyond its reasonable control, provided that it tells the other promptly and does what it can to limit the harm.
    A notice must be in writing, and is treated as received on the second working day after posting. A party that does not insist on a right on one occasion does not give it up for the future.
    Each party keeps the other's personal information safe, uses it only for the purposes set out here, and returns or destroys it when it is no longer needed. Nobody else may enforce these terms.

families:
  lease:
    file: Leases/{party}
    forms: [pdf, pdf, docx]
    parties: Fern Cottage, Quarry House, Saddlers Loft, The Old Dairy, Heron Lodge, Maltings Flat, Orchard End, Weir View, Tanners Mews, Bell Tower Studio, Juniper Barn, Lock Keepers House, Primrose Villa, Drovers Rest, Chapel Annexe
    text: |
      # Tenancy agreement for {party}
      Wrenfield Lettings, as agent for the owner, lets {party} to {tenant:Alice Dunmore|Bashir Rahman|Clare Ostrow|Diego Salas|Erin Maguire|Farid Noor|Greta Holm|Henry Abara} (the Tenant) for use as a private home.
      ## Rent and deposit
      The Tenant pays rent of £{rent:725..1900/25} each calendar month, in advance, by standing order. Interest runs on rent that is more than {grace:5..14} days overdue.
      A security deposit of £{deposit:810..2400/10} is held in an approved scheme, and is returned at the end less the cost of any damage beyond fair wear and tear.
      ---
      ## Use of the home
      The Tenant keeps the inside clean, tests the smoke alarms, and does not sublet. The agent may enter to inspect after giving {entry:24..96/12} hours' warning.
      ?One cat or dog may be kept, for a supplement of £{pet:15..55/5} a month.
      ## Ending the tenancy
      Either side may end the tenancy by giving {notice:28..120/2} days' written notice. All keys must be handed back by noon on the last day.
      ---
      @terms
  service:
    file: Contracts/scan_{n}
    forms: [pdf]
    parties: Apex Lifts, Bluebell Cleaning, Castell Security, Dovetail Roofing, Evergreen Grounds, Flowright Drains, Glint Windows, Hearth Heating, Ironside Gates, Jetstream Broadband, Kestrel Pest Control, Lumen Electrical, Moss Waste, Nightjar Alarms, Oakum Decorators
    text: |
      # Services agreement
      Between Wrenfield Lettings (the Client) and {party} (the Contractor).
      ## Charges
      The annual fee is £{fee:2100..19000/50}, billed quarterly. Invoices fall due {due:10..60/5} days after receipt. Work outside normal hours is charged at £{overtime:61..140} an hour.
      ## Standard of work
      The Contractor attends an emergency within {response:2..9} hours of being called, and uses only trained staff.
      ---
      ## Liability
      The Contractor's total liability is limited to £{cap:50000..900000/25000}.
      ?Where a visit is missed, the Client is credited £{credit:145..295/5}.
      ## Termination
      The Client may terminate without cause on {notice:20..180/10} days' notice. Disputes go before the courts of {court:England|Scotland|Northern Ireland|Jersey}.
      ---
      @terms
  job:
    file: Staff/Employment - {party}
    forms: [docx, pdf]
    parties: Priya Menon, Tom Ashworth, Lucia Ferraro, Owen Pryce, Hannah Vogel, Samuel Adeyemi, Ingrid Solheim, Marek Zielinski, Chloe Baptiste, Yusuf Demir, Ruth Calloway, Felix Brandt, Naomi Tanaka, Callum Reid, Zara Hussain
    text: |
      # Statement of employment: {party}
      You are employed as {role:lettings negotiator|property inspector|bookkeeper|receptionist|maintenance coordinator} and report to {boss:Gillian Thorpe|Martin Okoye|Sheila Banks}.
      Your gross salary is £{salary:23000..48000/250} a year, paid on the last working day of each month. Normal hours are {hours:32..42} a week.
      The first {probation:3..9} months are a trial period, during which either of us may end the employment at a week's notice.
      ---
      You are entitled to {leave:22..31} days of paid annual leave, besides public holidays. Unused leave is not carried over.
      ?Use of your own car on business is repaid at {mileage:43..59} pence a mile.
      @terms
  policy:
    file: Insurance/schedule-{n}
    forms: [pdf, html]
    parties: Albion Court, Beacon Terrace, Cedar Heights, Dunlin Wharf, Elmstead Row, Foxglove Close, Granary Square, Hazel Mansions, Ivybridge House, Kiln Yard, Linnet Gardens, Mariners Walk, Nettle Green, Osprey Point, Pound Lane
    text: |
      # Buildings insurance schedule
      Premises insured: {party}. Underwritten by {insurer:Northern Mutual|Sentinel Assurance|Pellam General|Tidewater Insurance}.
      Sum insured | £{sum:400000..3000000/50000}
      Annual premium | £{premium:1210..6400/10}
      Excess, each claim | £{excess:150..950/50}
      ---
      ## Conditions
      A loss must be reported within {report:7..28} days of its discovery. Cover is suspended if the premises stand empty for more than {empty:30..90/5} days in a row.
      ?Subsidence is covered up to £{subsidence:60000..250000/10000}.
      We do not pay for gradual decay, faulty workmanship, or damage that you cause on purpose. You must keep the premises in good repair.
  minutes:
    file: Meetings/{party} residents
    forms: [md, docx, txt]
    parties: Ashgrove, Birchwood, Copperfield, Deanery, Eastbrook, Fairmead, Glebelands, Highcroft, Inglenook, Kingsmead, Larchmont, Millrace, Northcote, Overdale, Parkhurst
    text: |
      # Minutes of the {party} residents' annual meeting
      {chair:Mrs Pruitt|Mr Galloway|Dr Sandhu|Ms Okonkwo|Mr Leclerc|Mrs Yardley} took the chair, and {present:11..48} households were represented. Last year's minutes were agreed.
      ## Accounts
      The reserve fund stands at £{reserve:8000..64000/100}. After some discussion the service charge was set at £{charge:610..1900/10} per flat.
      ## Works
      Three quotes for repainting the stairwells were considered, and the job was awarded to {painter:Brushwell|Tint and Trim|Harlow Finishes|Roller Brothers}.
      ?It was agreed to install {chargers:2..9} charging points for electric cars.
      Complaints about the bin store were noted. The next meeting will be in {next:January|February|April|June|September|October|November}.
  boiler:
    file: Manuals/{party}
    forms: [pdf, html, txt]
    parties: Calora Uno, Calora Duo, Calora Max, Thermix Slim, Thermix Plus, Thermix Grand, Vesta Compact, Vesta Prime, Vesta Eco, Ignis Mini, Ignis Pro, Ignis Tower, Solara Home, Solara Twin, Solara Lite
    text: |
      # {party} boiler: user guide
      Read this guide before use, and keep it near the appliance. If you smell gas, open the windows and leave the building.
      ## Daily use
      Turn the left dial to set the radiators, and the right one for the taps. Tap water is limited to {water:48..65} °C to prevent scalding.
      ---
      ## Faults
      Code {low:F22|E119|A07|L41|C63} means that the system pressure is too low; open the filling loop until the needle is in the green. To clear a lockout, hold the reset button for {reset:3..12} seconds.
      ?Frost protection starts the burner when the room falls below {frost:4..9} °C.
      ## Guarantee
      Parts and labour are guaranteed for {warranty:24..120/12} months, provided that the boiler is serviced every year.
  quote:
    file: Mail/message-{n}
    forms: [eml]
    parties: Barlow Fencing, Crane Scaffolding, Denby Kitchens, Eskdale Stone, Farrow Flooring, Gault Paving, Hobb Locksmiths, Ibbot Glazing, Jessop Tiling, Kemble Carpets, Lowry Plastering, Mabey Trees, Nuttall Damp Proofing, Orrell Aerials, Purdy Chimneys
    text: |
      # Our quotation
      Dear Gillian,
      Thanks for showing us round last week. We can do the whole job for £{price:640..9800/20}, materials included, and would need about {days:2..15} working days on site.
      We ask for {upfront:20..50/5}% before we start and the rest on completion. This offer stays open until the end of {until:February|April|June|July|August|October}.
      ?Taking the rubbish away would be an extra £{skip:90..260/10}.
      Kind regards,
      {sender:Neil|Joanne|Rafael|Bronwen|Keith}, {party}
  arrears:
    file: Letters/{party}
    forms: [docx, txt]
    parties: Mr Abbott, Ms Bianchi, Mrs Corrigan, Mr Dlamini, Ms Eriksen, Mr Fontaine, Mrs Gupta, Mr Halloran, Ms Ivanova, Mr Jarvis, Mrs Kowalski, Mr Lindo, Ms Moreau, Mr Nakamura, Mrs Oduya
    text: |
      # Your rent account
      Dear {party},
      Our records show that your account is £{owed:310..3900/5} in arrears. We have tried to telephone you without success.
      We are willing to accept instalments of £{instalment:40..200/10} a week on top of your usual rent. Please reply within {reply:7..21} days, or we may have to begin proceedings.
      If you are in difficulty, free advice is available. Your case is being handled by {officer:Martin Okoye|Sheila Banks|Gillian Thorpe|Denise Farr}.
      Yours sincerely, Wrenfield Lettings
  loan:
    file: Finance/facility {n}
    forms: [pdf, docx]
    parties: Aldgate Bank, Bramley Building Society, Corvid Capital, Dunmow Finance, Eastgate Credit, Fenland Savings, Garnet Lending, Holloway Trust, Isis Mortgages, Jubilee Bank, Keel Finance, Lodestar Credit, Mercia Savings, Norland Bank, Ouse Valley Trust
    text: |
      # Loan facility from {party}
      The lender makes available to Wrenfield Lettings a principal sum of £{sum:40000..600000/5000}, secured on the property named in the charge.
      Interest is fixed at {rate:3.85|4.15|4.65|5.35|5.95|6.45|7.05}% a year. The loan is repaid in {months:36..240/12} equal monthly instalments. An arrangement fee of £{fee:450..2900/50} is deducted at the outset.
      ---
      ?If the borrower repays ahead of time, a charge of {early:2..6}% of the balance applies.
      The borrower keeps the property insured, and sends its accounts to the lender each year.
      @terms
  safety:
    file: Inspections/{party} fire report
    forms: [html, md]
    parties: Anchor Works, Bakers Arcade, Cloth Hall, Dyehouse, Exchange Chambers, Foundry Studios, Guild Rooms, Hop Store, Ice House, Jute Mill, Kings Depot, Lace Market, Mint Yard, Needle Factory, Oast Buildings
    text: |
      # Fire risk assessment: {party}
      The survey was carried out by {assessor:Ian Petrie|Moira Dunne|Kwame Asante|Lotte Visser}. The building may hold no more than {capacity:60..400/10} people at a time.
      In the drill, everyone was out in {drill:3..9} minutes. The assembly point is the {point:north car park|churchyard|bus shelter|canal towpath|school gate}.
      We found {doors:10..19} fire doors that do not close by themselves. These should be put right before the next visit.
      ?The sprinkler tank holds {tank:9000..40000/1000} litres.
  租约:
    file: 中文/租赁合同-{party}
    forms: [docx, pdf, txt]
    parties: 翠湖花园, 金桂苑, 望江公寓, 梧桐里, 海棠湾, 银杏小区, 紫竹院, 枫林雅居, 碧水庄园, 锦绣家园, 朝阳新村, 兰亭公馆, 松涛苑, 荷塘月色, 云栖小筑
    text: |
      # {party}房屋租赁合同
      出租方将位于{party}的住房出租给{tenant:赵明|钱丽|孙浩|周雪|吴刚|郑洁}居住使用。
      每月租金为人民币{rent:2600..9800/100}元，按季度支付。签约时承租方交纳押金{deposit:10000..20000/500}元，期满无损坏的，全额退还。
      ---
      任何一方提前解除合同，应提前{notice:15..90/5}天书面通知对方。水、电、燃气费用由承租方承担。
      ?地下车位每月另收{parking:200..600/50}元。
      本合同一式两份，双方各执一份，自签字之日起生效。
  采购:
    file: 中文/采购协议{n}
    forms: [pdf, md]
    parties: 华信家具, 恒达电器, 瑞丰建材, 天成灯饰, 宏远五金, 佳美窗帘, 永固门业, 清泉卫浴, 鼎盛地板, 新雅涂料, 联创安防, 顺通管业, 博远空调, 康洁厨具, 绿源园艺
    text: |
      # 采购协议
      供货方：{party}有限公司。合同总价为{price:30000..480000/1000}元，含税及运费。
      供货方应在收到订单后{delivery:7..45}日内送达指定地点。逾期交货的，每日支付违约金{penalty:100..900/50}元。
      ---
      产品质量保证期为{warranty:12..60/6}个月，期间免费维修或更换。
      ?安装费另计，共{install:1200..6000/200}元。
      因本协议发生争议，提交{court:北京|上海|广州|杭州|武汉}仲裁委员会裁决。

alone:
  Office/wifi and printers.md: |
    # Getting connected
    Visitors use the network called Wren-Guest, whose passphrase is changed every Monday and written on the card at reception. Staff laptops join by themselves.
    The big printer upstairs jams if it is fed labels. Toner is ordered from Inkwell Direct, and there should always be a spare in the cupboard under the stairs.
  Office/expenses policy.docx: |
    # Claiming expenses
    Keep the receipt for everything. Claims go to the bookkeeper by the fifth of the following month.
    When you are away overnight, a hotel may cost up to £135 and an evening meal up to £28. Alcohol is never repaid. Rail travel is in standard class.
  Office/closing up.txt: |
    Last one out
    Shut the back windows, empty the kettle and switch off the heaters. The alarm panel gives you 45 seconds to get out and lock the door. If it goes off by mistake, ring the monitoring centre before you do anything else.
  Office/history.html: |
    # About us
    Edith Wrenfield opened the firm in 1974 in a room above a saddler's, with a borrowed typewriter and four houses on her books. Her nephew took over when she retired to Whitby, and moved the office to Sheep Street after the great flood.
  Office/complaints procedure.pdf: |
    # If something goes wrong
    Tell the person you have been dealing with. Most things can be put right on the spot.
    ---
    If you are still unhappy, write to the branch manager, who will give a full reply within 15 working days. After that you may take the matter to the Housing Redress Panel, at no cost to you.
  Office/data retention.docx: |
    # How long we keep things
    Tenancy files are destroyed seven years after the tenant leaves. Papers of applicants who were turned down are shredded after six months. Camera recordings from the front office are overwritten after 31 days.
  Mail/party.eml: |
    # Winter do
    Hi all,
    We've booked the upstairs room at the Crooked Billet for the staff party, from seven. Partners are welcome. Let Denise know by Friday if you don't eat meat.
  Mail/van.eml: |
    # The van
    Martin,
    The garage rang. It failed on the rear brake pipes, and they want £386 to put it through. I told them to go ahead. You can fetch it on Thursday after lunch.
  Mail/accountant.eml: |
    # Year end
    Dear Gillian,
    I have finished the draft accounts. Corporation tax comes to £18,420, a little less than last year thanks to the new computers. Nothing needs signing until we meet.
  Notes/keys.txt: |
    Keys
    Every set has a coloured tag and a number, never an address. Contractors sign the red book. The master key to the garages lives in the grey safe, and only Sheila may lend it.
  Notes/damp advice.md: |
    # Advice for tenants about mould
    Most black mould comes from condensation. Put lids on pans, dry washing outdoors if you can, and leave a gap behind wardrobes. Wipe small patches with diluted vinegar. A tide mark low on a wall is another matter, and should be reported.
  Notes/garden rota.txt: |
    The courtyard
    The roses are pruned in early spring, and the hedge is left alone while birds are nesting. The water butt leaks at the tap. Whoever is on post duty also waters the tubs.
  Notes/viewings.md: |
    # Showing a home safely
    Put every appointment in the shared diary. Let the visitor walk ahead of you. If you feel uneasy, ring the office and ask for the purple folder, and a colleague will come at once.
  Notes/software move.docx: |
    # Moving to the new accounts package
    The old system stays readable until the summer. Opening balances were checked twice. Standing orders did not come across, and had to be typed in again by hand.
  Notes/market review.pdf: |
    # The local market
    Demand for small houses with gardens stayed strong, while flats above shops were slow to let. Students are moving east, towards the new campus.
    ---
    On average a home stood vacant for 19 days between tenants. We expect little change until the bypass opens.
  Notes/charity.html: |
    # Our charity of the year
    Staff voted for the riverside night shelter. The sponsored walk raised £2,760 in pouring rain, and the cake stall will be back in the autumn.
  Notes/snow plan.txt: |
    Bad weather
    If the buses stop, work from home and divert your phone. Grit is in the yellow bin. Owners of empty houses should be reminded to drain the pipes.
  Notes/brand.md: |
    # House style
    Our boards are bottle green with cream lettering. Write plainly, and never call a small room cosy. Photographs are taken in daylight, with the toilet lid down.
  中文/接待须知.txt: |
    留学生接待须知
    每年九月是留学生看房的高峰。请提前准备中文版的入住指南。没有本地担保人的学生，需要预付六个月的房租。接机服务由飞鸿车队负责。
  中文/出差总结.md: |
    # 上海出差总结
    此次共拜访了四家留学中介，其中两家有意长期合作。对方最关心的是房源到学校的距离和治安情况。下一步由市场部起草合作方案。

answered:
- [lease Quarry House, notice, how much warning is needed to end the Quarry House tenancy]
- [lease Heron Lodge, rent, what does Heron Lodge cost per month]
- [lease Saddlers Loft, tenant, who lives at Saddlers Loft]
- [lease Weir View, pet, how much extra is it to have a dog at Weir View]
- [lease Juniper Barn, deposit, how big is the deposit on Juniper Barn]
- [service Castell Security, notice, what is the notice period with Castell Security]
- [service Apex Lifts, response, how quickly must Apex Lifts turn up in an emergency]
- [service Hearth Heating, cap, what is the most that Hearth Heating can be liable for]
- [service Glint Windows, fee, what do we pay Glint Windows a year]
- [service Flowright Drains, due, how long do we have to pay a bill from Flowright]
- [job Owen Pryce, leave, how much holiday does Owen Pryce get]
- [job Lucia Ferraro, salary, what does Lucia earn]
- [job Marek Zielinski, probation, how long is Marek Zielinski's probation]
- [job Ruth Calloway, boss, who is Ruth Calloway's manager]
- [policy Cedar Heights, excess, what is the deductible on the Cedar Heights insurance]
- [policy Kiln Yard, insurer, which company insures Kiln Yard]
- [policy Dunlin Wharf, empty, how long can Dunlin Wharf be unoccupied and still be covered]
- [minutes Fairmead, chair, who chaired the Fairmead meeting]
- [minutes Copperfield, painter, which firm got the painting work at Copperfield]
- [minutes Kingsmead, reserve, how much money does Kingsmead have in reserve]
- [boiler Thermix Plus, warranty, how long is the warranty on the Thermix Plus]
- [boiler Vesta Compact, low, which error code shows low pressure on a Vesta Compact]
- [boiler Calora Duo, reset, how long do I press reset on the Calora Duo]
- [quote Denby Kitchens, price, what price did Denby Kitchens give us]
- [quote Gault Paving, upfront, what share does Gault Paving want in advance]
- [quote Jessop Tiling, until, when does the Jessop Tiling quote expire]
- [arrears Mr Halloran, owed, how much does Mr Halloran owe]
- [arrears Ms Bianchi, officer, who is dealing with Ms Bianchi's debt]
- [loan Corvid Capital, rate, what interest rate does Corvid Capital charge]
- [loan Fenland Savings, sum, how much did we borrow from Fenland Savings]
- [loan Garnet Lending, early, what is the penalty for paying off the Garnet loan early]
- [safety Cloth Hall, point, where do people gather if there is a fire at Cloth Hall]
- [safety Hop Store, capacity, what is the maximum occupancy of the Hop Store]
- [租约 望江公寓, rent, 望江公寓一个月房租多少钱]
- [租约 海棠湾, notice, 海棠湾的房子退租要提前多久说]
- [采购 瑞丰建材, warranty, 瑞丰建材的货保修多长时间]
- [采购 佳美窗帘, penalty, 佳美窗帘送货晚了每天要赔多少]
- [接待须知, 飞鸿车队, 谁负责去机场接学生]
- [expenses policy, 135, how much can I spend on a hotel room]
- [history, 1974, when was the company founded]
- [van, 386, what will the van repair cost]
- [party, Crooked Billet, where is the staff party being held]
- [data retention, 31, how long is CCTV footage kept]
- [viewings, purple folder, what do I say on the phone if I feel unsafe at a viewing]
- [complaints procedure, 15, how soon must the manager answer a complaint]

unanswered:
- what is the rent for Magpie Cottage
- what is the notice period with Sterling Elevators
- how much holiday does Peter Lang get
- what is the excess on the Willow Crescent insurance
- how long is the warranty on the Thermix Ultra
- how much does Mr Whitlock owe
- 玫瑰山庄的押金是多少
- how much extra is it to have a dog at Drovers Rest
- what mileage rate does Callum Reid get
- what is the penalty for paying off the Norland Bank loan early
- how big is the sprinkler tank at Mint Yard
- 荷塘月色的车位费是多少
- what pension contribution does Priya Menon get
- how much does the Vesta Prime boiler weigh
- what is the council tax band of Fern Cottage
