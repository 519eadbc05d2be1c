# Model-written. A case is its kind, the request, the SQL of its answer and, unless it is a query, its call.
tables:
  visits:
    file: vet_visits.csv
    rows: 110
    columns:
      Visit ID: id V{} 7001
      Seen on: date 2025-01-06 2025-05-30
      Species: [Dog, Cat, Rabbit, Ferret, Parrot]
      Vet: [Dr Amari, Dr Bloom, Dr Castro, Dr Dvorak]
      Reason: [Vaccination, Dental, Injury, Neutering, Checkup]
      Minutes: whole 10 75
      Fee: real 25 480
      Insured: ["yes", "no"]
    saved: {figures: "£1234.56", encoding: cp1252, dates: "%d/%m/%Y", cases: [Species]}
  harvest:
    file: harvest.xlsx
    rows: 52
    columns:
      Load: id L-{} 31
      Picked: date 2025-08-18 2025-10-24
      Block: [Hilltop, Riverside, Long Acre, Home Field]
      Variety: [Gala, Bramley, Russet, Discovery, Jonagold]
      Crates: whole 6 90
      Weight kg: real 110 1900
    saved: {title: [Penhallow Orchards, Picking log for the season, ""], blanks: true, totals: [TOTAL, Crates, Weight kg]}
  marks:
    file: marks.ods
    rows: 18
    columns:
      Candidate: id {:06} 3310
      Pupil: each Abel Frost, Bea Quinlan, Cato Mbeki, Dora Szabo, Emil Rask, Fleur Dace, Gino Pace, Hedy Blum, Isa Karim, Joel Tran, Kira Wolfe, Luis Prado, Mina Seo, Noel Garvey, Opal Hurd, Piet Smit, Rhea Dutt, Saul Levin
      Form: [Maple, Rowan, Willow]
      Theory: whole 22 98
      Practical: whole 30 100
      Attendance: real 71 100
    saved: {title: [Chemistry mock results]}
  stays:
    file: reservations.csv
    rows: 75
    columns:
      Dossier: id R{} 5400
      Arrivée: date 2025-04-01 2025-09-28
      Chambre: [Simple, Double, Familiale, Suite]
      Pays: [France, Belgique, Suède, Norvège, Brésil]
      Nuits: whole 1 12
      Montant: real 70 2800
    saved: {delimiter: ";", encoding: cp1252, figures: "1\u00a0234,56 €", dates: "%d/%m/%Y", totals: [Total, Nuits, Montant]}
  books:
    file: ledger-2025.csv
    rows: 84
    columns:
      Entry: id JE{} 1200
      Date: date 2025-01-03 2025-12-19
      Branch: [Austin, Boise, Reno, Tulsa]
      Account: [Merchandise, Repairs, Rentals, Lessons]
      Net: real -2200 3900
    saved: {title: [Spoke & Chain Bike Shops, Profit and loss detail, ""], figures: "$1,234.56", brackets: true, dates: "%b %-d, %Y", totals: [Grand Total, Net]}
  parcels:
    file: 快递台账.csv
    rows: 70
    columns:
      运单号: id KD{} 90021
      发货日期: date 2025-06-02 2025-09-27
      承运商: [迅达, 飞马, 安途, 远航]
      目的地: [武汉, 西安, 南京, 昆明, 青岛]
      件数: whole 1 18
      运费: real 12 680
      状态: [已签收, 已签收, 运输中, 退回]
    saved: {encoding: gb18030, title: [仓库发货台账, ""], figures: "￥1234.56", dates: "%Y/%-m/%-d", blanks: true}
  indoor:
    file: pool-bookings.xlsx
    sheet: Indoor
    rows: 36
    columns: &pool
      Slot: id S{} 100
      When: date 2025-03-01 2025-05-31
      Club: [Otters, Marlins, Seals, Dolphins]
      Lanes: whole 1 6
      Swimmers: whole 4 45
      Charge: real 18 160
  lido:
    file: pool-bookings.xlsx
    sheet: Lido
    rows: 28
    columns: {<<: *pool, Slot: "id S{} 300"}
    saved: {totals: [Total, Charge]}
  tickets:
    file: helpdesk_export.csv
    rows: 96
    columns:
      ticket_id: id HD-{} 880
      opened_at: date 2025-09-01 2025-11-28
      assignee: [Farah, Gareth, Hiro, Imelda, Jonas]
      priority: [Low, Normal, High, Urgent]
      channel: [Phone, Email, Chat]
      hours_to_close: real 0.2 70
      rating: whole 1 5
    saved: {delimiter: "\t", encoding: utf-16, cases: [priority]}
  wines:
    file: cellar.csv
    rows: 15
    columns:
      Wine: each Albarino, Barolo, Chablis, Douro, Fiano, Gavi, Hermitage, Juranson, Lirac, Malbec, Nebbiolo, Orvieto, Pomerol, Rioja, Soave
      Rack: [Top, Centre, Floor]
      Vintage: whole 2008 2023
      Bottles: whole 1 36
      Paid each: real 7 95
    saved: {delimiter: ";", figures: "1234,56", blanks: true}
  boat:
    file: catch_morwenna.csv
    rows: 20
    columns: &catch
      Landing: id M{} 10
      Fish: [Hake, Mackerel, Pollack, Turbot]
      Port: [Newlyn, Looe, Padstow]
      Kilos: real 15 1400
    saved: {figures: "1,234.56", totals: [Total, Kilos]}
  other_boat:
    file: catch_tamsin.xlsx
    rows: 17
    columns: {<<: *catch, Landing: "id T{} 50"}
    saved: {title: [Landings of the Tamsin, ""], cases: [Fish]}
  singers:
    rows: 16
    columns:
      Singer: each Alma Reeve, Boris Yun, Cleo Park, Dag Moen, Effie Shaw, Finn Boyle, Gwen Tudor, Hugo Sanz, Iris Webb, Jude Amos, Kofi Addo, Lena Graf, Milo Kent, Nell Cope, Otto Beck, Polly Vane
      Phone: id 0770090{:04} 115
      Voice: [Soprano, Alto, Tenor, Bass]
  choir:
    file: choir.csv
    derived: select * from singers union all select * from singers where rowid % 5 = 2
    saved: {encoding: utf-8-sig, blanks: true}
  subs:
    file: subs_received.ods
    derived: select Singer as Member, 45 as Subscription from singers where rowid % 5 != 4 order by Phone desc
    saved: {cases: [Member]}
  ordered:
    file: purchase_orders.csv
    rows: 22
    columns:
      PO number: id PO{} 66010
      Supplier: [Axle Parts, Borden Steel, Crux Plastics, Dynamo Tools]
      Raised: date 2025-02-03 2025-04-25
      Value: real 90 7000
    saved: {delimiter: ";", figures: "1.234,56", dates: "%d.%m.%Y", totals: [Total, Value]}
  delivered:
    file: goods_in.xlsx
    derived: select 'GR' || (rowid + 400) as Note, date(Raised, '+9 days') as Arrived, [PO number] as [Order ref] from ordered where rowid % 6 != 1 union all values ('GR498', '2025-05-20', 'PO65877'), ('GR499', '2025-05-22', 'PO65902')
  before:
    file: rates_2024.xlsx
    rows: 13
    columns:
      Machine: each Auger, Breaker, Chipper, Digger, Dumper, Floor sander, Generator, Hoist, Mixer, Rotavator, Scaffold tower, Trencher, Wacker plate
      Depot: [Quayside, Ring Road]
      Day rate: real 18 210
  after:
    file: rates_2025.csv
    derived: select Machine, Depot, round([Day rate] * (1 + 0.08 * (rowid % 3 = 2)), 2) as [Day rate] from before order by Depot, Machine desc
    saved: {figures: "£1234.56"}

cases:
- [count, "Could you tell me [how many rabbits we have seen] in vet_visits.csv?", "select count(*) from visits where Species = 'Rabbit'"]
- [sum, "vet_visits.csv - [what did dental work bring in altogether]", "select sum(Fee) from visits where Reason = 'Dental'"]
- [average, "Using vet_visits.csv, work out [the average appointment length in minutes for each vet].", "select Vet, avg(Minutes) from visits group by 1"]
- [group, "[number of visits for each kind of animal], vet_visits.csv", "select Species, count(*) from visits group by 1"]
- [filter, "pull up [the injury visits where the fee came to more than £350] from vet_visits.csv", "select [Visit ID] from visits where Reason = 'Injury' and Fee > 350"]
- [sum, "I'd like to know [what Dr Bloom billed in February 2025], it's all in vet_visits.csv", "select sum(Fee) from visits where Vet = 'Dr Bloom' and [Seen on] like '2025-02%'"]
- [count, "vet_visits.csv 里[有多少次就诊的 Minutes 超过 60]？", "select count(*) from visits where Minutes > 60"]
- [sum, "[How many crates of Bramley did we pick]? See harvest.xlsx", "select sum(Crates) from harvest where Variety = 'Bramley'"]
- [group, "From harvest.xlsx give me [the weight picked in each block]", "select Block, sum([Weight kg]) from harvest group by 1"]
- [top, "[the four heaviest loads] in harvest.xlsx, thanks", "select Load from harvest order by [Weight kg] desc limit 4"]
- [sum, "[whats the overall weight of everything picked] in harvest.xlsx", "select sum([Weight kg]) from harvest"]
- [calculated, "Open harvest.xlsx, [work out kilos per crate as weight divided by crates in a new column], and store that as yields.csv", "select Load, [Weight kg] / Crates from harvest"]
- [sort, "[order the varieties by their total crates, biggest to smallest] (harvest.xlsx)", "select Variety, sum(Crates) from harvest group by 1 order by 2 desc"]
- [filter, "[Which pupils scored under 50 on the theory paper] in marks.ods?", "select Pupil from marks where Theory < 50"]
- [average, "marks.ods: [mean practical mark in Rowan form]", "select avg(Practical) from marks where Form = 'Rowan'"]
- [top, "[which student has the worst attendance] in marks.ods", "select Pupil from marks order by Attendance limit 1"]
- [calculated, "[give every pupil an Overall column, theory plus practical], from marks.ods, and put the result in finals.xlsx", "select Candidate, Theory + Practical from marks"]
- [filter, "in marks.ods, [who did better in theory than in practical]?", "select Pupil from marks where Theory > Practical"]
- [sort, "[Arrange the pupils by attendance with the best at the top] in marks.ods, then save it as register.xlsx", "select Candidate, Pupil from marks order by Attendance desc"]
- [sum, "[what is the Montant for guests from Suède, all told], in reservations.csv", "select sum(Montant) from stays where Pays = 'Suède'"]
- [average, "reservations.csv, [typical number of Nuits per Chambre, on average]", "select Chambre, avg(Nuits) from stays group by 1"]
- [count, "[How many bookings of 7 Nuits or more] does reservations.csv have?", "select count(*) from stays where Nuits >= 7"]
- [top, "Going by reservations.csv, [which two countries spent the most in total]?", "select Pays, sum(Montant) from stays group by 1 order by 2 desc limit 2"]
- [filter, "[just the Suite bookings] out of reservations.csv, in a new file suites.xlsx", "select Dossier, Montant from stays where Chambre = 'Suite'"]
- [sum, "[What's the bottom line if you add up Net] in ledger-2025.csv?", "select sum(Net) from books"]
- [group, "ledger-2025.csv [net result split by shop branch]", "select Branch, sum(Net) from books group by 1"]
- [top, "find [the lowest Net figure] in ledger-2025.csv", "select min(Net) from books"]
- [count, "[how many Repairs entries came in below zero] in ledger-2025.csv", "select count(*) from books where Account = 'Repairs' and Net < 0"]
- [sum, "For ledger-2025.csv, [add up Net for every branch except Reno, as one figure].", "select sum(Net) from books where Branch != 'Reno'"]
- [average, "[average Net of the entries from 1 July 2025 onwards] in ledger-2025.csv pls", "select avg(Net) from books where Date >= '2025-07-01'"]
- [sum, "请问 快递台账.csv 里[发往西安的运费总共花了多少]？", "select sum(运费) from parcels where 目的地 = '西安'"]
- [group, "快递台账.csv [按承运商汇总一下件数]", "select 承运商, sum(件数) from parcels group by 1"]
- [count, "[被退回的运单有几个]？数据在 快递台账.csv", "select count(*) from parcels where 状态 = '退回'"]
- [top, "把 快递台账.csv 里[运费最贵的三单]列出来", "select 运单号 from parcels order by 运费 desc limit 3"]
- [average, "算算 快递台账.csv 里[飞马的运费平均是多少钱]", "select avg(运费) from parcels where 承运商 = '飞马'"]
- [filter, "快递台账.csv 中[还在运输中而且件数大于10的有哪些]", "select 运单号 from parcels where 状态 = '运输中' and 件数 > 10"]
- [sheet, "On the {Lido} tab of pool-bookings.xlsx, [what do the charges come to]?", "select sum(Charge) from lido"]
- [sheet, "[swimmers for each club, added up] - pool-bookings.xlsx, {Lido} sheet", "select Club, sum(Swimmers) from lido group by 1"]
- [sheet, "[how many slots did the Marlins book] in the {Indoor} worksheet of pool-bookings.xlsx", "select count(*) from indoor where Club = 'Marlins'"]
- [sheet, "pool-bookings.xlsx 的 {Lido} 工作表里，[Otters 的平均 Charge 是多少]", "select avg(Charge) from lido where Club = 'Otters'"]
- [count, "hey, [how many urgent tickets came in by phone]? file is helpdesk_export.csv", "select count(*) from tickets where priority = 'Urgent' and channel = 'Phone'"]
- [average, "[avg time to close for each assignee] in helpdesk_export.csv", "select assignee, avg(hours_to_close) from tickets group by 1"]
- [group, "From helpdesk_export.csv I want [a count of tickets month by month].", "select substr(opened_at, 1, 7), count(*) from tickets group by 1"]
- [top, "[who handled the most tickets] according to helpdesk_export.csv", "select assignee from tickets group by 1 order by count(*) desc limit 1"]
- [filter, "export [the tickets whose priority is high or urgent] from helpdesk_export.csv to escalations.csv", "select ticket_id from tickets where priority in ('High', 'Urgent')"]
- [calculated, "[What is the whole cellar worth, if you multiply bottles by paid each]? cellar.csv", "select sum(Bottles * [Paid each]) from wines"]
- [sort, "[show the wines on the Top rack, dearest first], from cellar.csv", "select Wine from wines where Rack = 'Top' order by [Paid each] desc"]
- [filter, "[Which wines have a vintage from 2012 to 2016]? They are listed in cellar.csv", "select Wine from wines where Vintage between 2012 and 2016"]
- [calculated, "[tack on a Retail column that is paid each times 1.6] to cellar.csv and call the new file winelist.csv", "select Wine, [Paid each] * 1.6 from wines"]
- [merge, "[combine] catch_morwenna.csv with catch_tamsin.xlsx and name the result fleet.csv", "select Landing, Kilos from boat union all select Landing, Kilos from other_boat"]
- [merge, "Over both catch_morwenna.csv and catch_tamsin.xlsx, [how many kilos of each fish were landed]?", "select Fish, sum(Kilos) from (select * from boat union all select * from other_boat) group by 1"]
- [merge, "[how many landings were made at Looe] in catch_morwenna.csv and catch_tamsin.xlsx put together", "select count(*) from (select * from boat union all select * from other_boat) where Port = 'Looe'"]
- [duplicates, "[Get rid of the lines that are in there twice] in choir.csv, and write the rest to choir_tidy.xlsx", "select distinct Singer, Phone from choir"]
- [duplicates, "[dedupe on the Phone column] choir.csv -> phones.csv", "select distinct Singer, Phone from choir"]
- [duplicates, "[how many distinct singers are listed] in choir.csv, please?", "select count(distinct Singer) from choir"]
- [reconcile, "Who is in choir.csv but hasn't turned up in subs_received.ods?", "select Singer from choir where Singer not in (select Member from subs)", 'compare(file="choir.csv", other="subs_received.ods", show="missing")']
- [reconcile, "orders in purchase_orders.csv with no delivery in goods_in.xlsx", "select [PO number] from ordered except select [Order ref] from delivered", 'compare(file="purchase_orders.csv", other="goods_in.xlsx", show="missing")']
- [reconcile, "goods_in.xlsx 里哪些记录在 purchase_orders.csv 中找不到", "select [Order ref] from delivered except select [PO number] from ordered", 'compare(file="goods_in.xlsx", other="purchase_orders.csv", show="missing")']
- [reconcile, "Put the lines of purchase_orders.csv that do have a match in goods_in.xlsx into fulfilled.xlsx", "select [PO number] from ordered intersect select [Order ref] from delivered", 'compare(file="purchase_orders.csv", other="goods_in.xlsx", show="matched", to="fulfilled.xlsx")']
- [reconcile, "Show me the differences from rates_2024.xlsx to rates_2025.csv.", "select Machine, a.[Day rate], b.[Day rate] from [before] a join [after] b using (Machine) where a.[Day rate] != b.[Day rate]", 'compare(file="rates_2024.xlsx", other="rates_2025.csv", show="changes")']
