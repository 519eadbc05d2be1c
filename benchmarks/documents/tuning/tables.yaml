# Model-written. A case is its kind, the request, the SQL of its answer and, unless it is a query, its call.
tables:
  orders:
    file: orders.csv
    rows: 90
    columns:
      Order: id WO-{} 4101
      Date: date 2025-01-02 2025-06-28
      Customer: [Alder Cafe, Brook Hotel, Corner Deli, Dune Bistro, Elm Bakery, Ferry Inn]
      Region: [North, South, East, West]
      Product: [Espresso beans, Filter blend, Decaf, Green tea, Cocoa]
      Qty: whole 1 40
      Unit price: real 4 30
      Status: [shipped, shipped, shipped, pending, cancelled]
    saved: {cases: [Region]}
  bank:
    file: statement.csv
    rows: 70
    columns:
      Posted: date 2025-03-01 2025-08-30
      Reference: id TX{} 88010
      Payee: [Gridline Power, Hop Grocers, Metro Transit, Pine Pharmacy, Streamly, Tolley Garage]
      Category: [Household, Travel, Health, Leisure]
      Amount: real -1400 900
    saved: {title: [Harbour Savings Bank, Checking account statement, ""], figures: "$1,234.56", brackets: true, dates: "%m/%d/%Y"}
  costs:
    file: ausgaben.csv
    rows: 60
    columns:
      Datum: date 2025-01-05 2025-12-20
      Beleg: id B-{} 301
      Lieferant: [Müller Bürobedarf, Schäfer Druck, Köhler IT, Weiß Reinigung, Bäckerei Groß]
      Kostenstelle: [Vertrieb, Lager, Verwaltung]
      Betrag: real 12 2600
    saved: {delimiter: ";", encoding: cp1252, figures: "1.234,56 €", dates: "%d.%m.%Y", totals: [Summe, Betrag]}
  staff:
    file: staff.xlsx
    rows: 20
    columns:
      Employee: each Ada Okoro, Ben Lister, Carla Ruiz, Dev Nair, Elin Berg, Femi Cole, Gus Patel, Hana Ito, Ivo Marek, Jo Whelan, Kai Lund, Lea Roth, Mo Saleh, Nia Grant, Olek Wrona, Pia Conti, Quin Daly, Rosa Vidal, Sam Achebe, Tess Moran
      Dept: [Finance, Support, Engineering, Marketing]
      Office: [Leeds, Bristol, Glasgow]
      Start date: date 2016-02-01 2025-05-01
      Salary: whole 27000 88000
      Leave days: whole 0 24
    saved: {title: [Staff list, "Confidential, HR only", ""], totals: [Total, Salary]}
  stock:
    file: stock.ods
    rows: 16
    columns:
      SKU: id {:05} 410
      Item: each Claw hammer, Hacksaw, Spirit level, Wood glue, Masking tape, Paint roller, Sandpaper, Drill bit, Garden hose, Rake, Trowel, Padlock, Door hinge, Fuse, Torch, Work gloves
      Aisle: [Front, Middle, Yard]
      On hand: whole 0 120
      Reorder level: whole 15 50
      Cost: real 1 35
    saved: {blanks: true}
  sales:
    file: 销售记录.csv
    rows: 64
    columns:
      日期: date 2025-01-03 2025-04-28
      销售员: [王芳, 李强, 张敏, 刘洋, 陈静]
      城市: [北京, 上海, 广州, 成都]
      产品: [打印机, 显示器, 键盘, 路由器]
      数量: whole 1 30
      金额: real 200 9000
    saved: {encoding: gb18030, title: [销售明细表], figures: "¥1,234.56", dates: "%Y年%-m月%-d日", totals: [合计, 数量, 金额]}
  may:
    file: timesheet.xlsx
    sheet: May
    rows: 30
    columns: &hours
      Day: date 2025-05-01 2025-05-30
      Person: [Anouk, Bilal, Cerys, Dario]
      Project: [Atlas, Beacon, Comet]
      Hours: whole 1 9
  june:
    file: timesheet.xlsx
    sheet: June
    rows: 34
    columns: {<<: *hours, Day: date 2025-06-02 2025-06-30}
  trips:
    file: mileage.csv
    rows: 48
    columns:
      Trip date: date 2025-02-01 2025-07-30
      Trip: id T{} 501
      Driver: [Marsh, Novak, Osei, Price]
      Vehicle: [Van, Pickup, Estate]
      Distance (km): whole 8 420
      Fuel (l): real 4 48
    saved: {delimiter: ";", figures: "1234,56", dates: "%d %b %Y", blanks: true, cases: [Driver, Vehicle]}
  people:
    rows: 14
    columns:
      Name: each Amy Chu, Bo Hart, Cy Neal, Di Fox, Ed Lowe, Fay Orr, Gil Ray, Hal Yee, Ida Kim, Jon Pym, Kit Roe, Lou Ash, Meg Day, Ned Coe
      Email: id member{}@example.org 21
      Ticket: [Standard, Student, Patron]
  signups:
    file: signups.csv
    derived: select * from people union all select * from people where rowid % 4 = 1
    saved: {encoding: utf-8-sig}
  attended:
    file: attended.xlsx
    derived: select Name as Attendee, 'Main door' as Entrance from people where rowid % 4 != 3 order by Email desc
    saved: {cases: [Attendee]}
  spring:
    file: gifts-spring.csv
    rows: 18
    columns: &gifts
      Receipt: id G{} 100
      Donor: [Ames, Boyd, Cruz, Dunn, Egan]
      Fund: [Roof, Library, Youth]
      Gift: real 10 1500
    saved: {figures: "£1,234.56", encoding: cp1252}
  autumn:
    file: gifts-autumn.csv
    rows: 15
    columns: {<<: *gifts, Receipt: "id G{} 200"}
    saved: {delimiter: ";", figures: "1234,56", totals: [Total, Gift]}
  billed:
    file: billed.xlsx
    rows: 24
    columns:
      Invoice no: id INV-{} 2201
      Client: [Arden Ltd, Birch & Co, Cobalt Media, Delta Dental]
      Due: date 2025-04-01 2025-09-30
      Amount: real 150 4000
  payments:
    file: payments.csv
    derived: select date(Due, '-3 days') as Received, [Invoice no] as Reference, Amount as Paid from billed where rowid % 5 != 2 union all select '2025-10-14', 'INV-1950', 310.5
    saved: {dates: "%d/%m/%Y", figures: "1,234.56"}
  old:
    file: prices-old.csv
    rows: 12
    columns:
      Code: id P-{} 11
      Plant: each Aster, Begonia, Clematis, Dahlia, Fern, Geranium, Hosta, Iris, Jasmine, Lupin, Peony, Salvia
      Price: real 3 25
  new:
    file: prices-new.csv
    derived: select Code, Plant, round(Price + 1.5 * (rowid % 4 = 0), 2) as Price from old order by Plant desc
    saved: {delimiter: ";", figures: "1234,56"}

cases:
- [count, "[how many orders were cancelled] in orders.csv?", "select count(*) from orders where Status = 'cancelled'"]
- [sum, "In orders.csv, [how many units of decaf did we sell in the north]?", "select sum(Qty) from orders where Product = 'Decaf' and Region = 'North'"]
- [group, "[total quantity per region] from orders.csv please", "select Region, sum(Qty) from orders group by 1"]
- [top, "[which 3 clients ordered the most units] in orders.csv", "select Customer, sum(Qty) from orders group by 1 order by 2 desc limit 3"]
- [filter, "orders.csv: [show the pending orders with a quantity over 25]", "select [Order] from orders where Status = 'pending' and Qty > 25"]
- [calculated, "take orders.csv, [add a column Value that is Qty times Unit price], and save it as valued.xlsx", "select [Order], Qty * [Unit price] from orders"]
- [count, "[How many different customers] are there in orders.csv?", "select count(distinct Customer) from orders"]
- [average, "what's the [average unit price of cocoa] in orders.csv", "select avg([Unit price]) from orders where Product = 'Cocoa'"]
- [sum, "[What do all the amounts add up to] in statement.csv?", "select sum(Amount) from bank"]
- [group, "[break down the amounts by category] in statement.csv", "select Category, sum(Amount) from bank group by 1"]
- [count, "[how many transactions are negative] in statement.csv", "select count(*) from bank where Amount < 0"]
- [sum, "from statement.csv, [net total for Hop Grocers]", "select sum(Amount) from bank where Payee = 'Hop Grocers'"]
- [sum, "I need the [sum of the amounts posted in May 2025] from statement.csv", "select sum(Amount) from bank where Posted like '2025-05%'"]
- [filter, "[list everything below -1200] in statement.csv", "select Reference from bank where Amount < -1200"]
- [sum, "[total Betrag] in ausgaben.csv", "select sum(Betrag) from costs"]
- [sum, "[How much did we pay Köhler IT] according to ausgaben.csv?", "select sum(Betrag) from costs where Lieferant = 'Köhler IT'"]
- [average, "[mean amount for each Kostenstelle] in ausgaben.csv", "select Kostenstelle, avg(Betrag) from costs group by 1"]
- [top, "show me [the five biggest expenses] in ausgaben.csv", "select Beleg from costs order by Betrag desc limit 5"]
- [count, "in ausgaben.csv [how many entries are dated after 30 September 2025]", "select count(*) from costs where Datum > '2025-09-30'"]
- [average, "[What is the average pay in Engineering] in staff.xlsx?", "select avg(Salary) from staff where Dept = 'Engineering'"]
- [group, "[headcount by department] from staff.xlsx", "select Dept, count(*) from staff group by 1"]
- [top, "[who earns the most] in staff.xlsx?", "select Employee from staff order by Salary desc limit 1"]
- [filter, "[who started before 2019]? It's in staff.xlsx", "select Employee from staff where [Start date] < '2019'"]
- [sort, "[sort by salary, highest first], the table in staff.xlsx and save as ranked.csv", "select Employee from staff order by Salary desc"]
- [sum, "staff.xlsx 里[Leeds 办公室的工资总额是多少]？", "select sum(Salary) from staff where Office = 'Leeds'"]
- [count, "[how many people are not in Support] in staff.xlsx", "select count(*) from staff where Dept != 'Support'"]
- [filter, "[which items have fewer than 30 on hand] in stock.ods", "select Item from stock where [On hand] < 30"]
- [filter, "In stock.ods, [what is below its reorder level]?", "select Item from stock where [On hand] < [Reorder level]"]
- [calculated, "[total value of the stock, on hand times cost], in stock.ods", "select sum([On hand] * Cost) from stock"]
- [top, "[the 3 cheapest items] in stock.ods", "select Item from stock order by Cost limit 3"]
- [sort, "[put the rows in alphabetical order of item] from stock.ods into shelf.xlsx", "select SKU, Item from stock order by Item"]
- [sum, "销售记录.csv 里[上海的销售额一共是多少]？", "select sum(金额) from sales where 城市 = '上海'"]
- [group, "帮我统计 销售记录.csv 中[每个销售员的总金额]", "select 销售员, sum(金额) from sales group by 1"]
- [top, "销售记录.csv 里[哪种产品卖出的数量最多]", "select 产品 from sales group by 1 order by sum(数量) desc limit 1"]
- [count, "看一下 销售记录.csv，[三月份有多少笔记录]", "select count(*) from sales where 日期 like '2025-03%'"]
- [average, "销售记录.csv 中[李强平均每单金额是多少]", "select avg(金额) from sales where 销售员 = '李强'"]
- [group, "[total 金额 per month] in 销售记录.csv", "select substr(日期, 1, 7), sum(金额) from sales group by 1"]
- [sheet, "[total hours] on the {June} sheet of timesheet.xlsx", "select sum(Hours) from june"]
- [sheet, "timesheet.xlsx, tab {June}: [hours per project]", "select Project, sum(Hours) from june group by 1"]
- [sheet, "[How long did Cerys work on Atlas] in the {May} sheet of timesheet.xlsx?", "select sum(Hours) from may where Person = 'Cerys' and Project = 'Atlas'"]
- [sheet, "in sheet {June} of timesheet.xlsx, [who logged the most hours in total]", "select Person from june group by 1 having sum(Hours) = (select max(s) from (select sum(Hours) s from june group by Person))"]
- [sum, "[how far did Novak drive altogether] in mileage.csv", "select sum([Distance (km)]) from trips where Driver = 'Novak'"]
- [average, "[average fuel used by vehicle], mileage.csv", "select Vehicle, avg([Fuel (l)]) from trips group by 1"]
- [top, "[what was the longest distance] in mileage.csv?", "select max([Distance (km)]) from trips"]
- [count, "[count the trips between 100 and 200 km] in mileage.csv", "select count(*) from trips where [Distance (km)] between 100 and 200"]
- [calculated, "In mileage.csv [add a column Claim = distance * 0.45] and write it to claims.csv", "select Trip, [Distance (km)] * 0.45 from trips"]
- [sort, "[rank the drivers by total kilometres, most first], using mileage.csv", "select Driver, sum([Distance (km)]) from trips group by 1 order by 2 desc"]
- [filter, "[save the van or pickup trips] of mileage.csv as work.csv", "select Trip from trips where Vehicle in ('Van', 'Pickup')"]
- [duplicates, "[remove the duplicate rows] from signups.csv and save as clean.csv", "select distinct Name, Email from signups"]
- [duplicates, "[keep one row per email] in signups.csv, output to unique.xlsx", "select distinct Email from signups"]
- [duplicates, "[which names appear more than once] in signups.csv?", "select Name from signups group by 1 having count(*) > 1"]
- [merge, "[merge] gifts-spring.csv and gifts-autumn.csv into gifts.xlsx", "select Receipt, Gift from spring union all select Receipt, Gift from autumn"]
- [merge, "[total gifts per fund] across gifts-spring.csv and gifts-autumn.csv", "select Fund, sum(Gift) from (select * from spring union all select * from autumn) group by 1"]
- [merge, "Taking gifts-spring.csv and gifts-autumn.csv together, [how much has Boyd given]?", "select sum(Gift) from (select * from spring union all select * from autumn) where Donor = 'Boyd'"]
- [sort, "[list the Roof gifts from smallest to largest] in gifts-spring.csv", "select Receipt from spring where Fund = 'Roof' order by Gift"]
- [reconcile, "which invoices in billed.xlsx have no payment in payments.csv?", "select [Invoice no] from billed except select Reference from payments", 'compare(file="billed.xlsx", other="payments.csv", show="missing")']
- [reconcile, "is there anything in payments.csv that isn't in billed.xlsx", "select Reference from payments except select [Invoice no] from billed", 'compare(file="payments.csv", other="billed.xlsx", show="missing")']
- [reconcile, "save the rows of billed.xlsx that are also in payments.csv as settled.csv", "select [Invoice no] from billed intersect select Reference from payments", 'compare(file="billed.xlsx", other="payments.csv", show="matched", to="settled.csv")']
- [reconcile, "what changed between prices-old.csv and prices-new.csv?", "select Code, old.Price, new.Price from old join new using (Code) where old.Price != new.Price", 'compare(file="prices-old.csv", other="prices-new.csv", show="changes")']
- [reconcile, "signups.csv 里有哪些人不在 attended.xlsx 里？", "select Name from signups where Name not in (select Attendee from attended)", 'compare(file="signups.csv", other="attended.xlsx", show="missing")']
