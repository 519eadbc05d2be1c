# Model-written. Every firm, person and address is made up.
batches:
- {folder: Suppliers, to: suppliers.xlsx, request: "Go through the invoices in Suppliers and list their vendor, date, invoice number and total in suppliers.xlsx"}
- {folder: Accounts, to: spend.xlsx, request: "pull date, total, vendor and invoice number out of each document in Accounts, into spend.xlsx"}
- {folder: Paperwork, to: summary.xlsx, request: "Could you make summary.xlsx from the bills in Paperwork, with the invoice number, vendor, total and date?"}

layouts:
  side panel:
    vendors: {Fathom Studio Ltd: pdf, Kite & Compass Marketing: pdf, Verdigris Interiors LLC: attached}
    goods: [Concept sketches, Art direction, Copywriting, Stock images]
    numbers: FS-####
    dates: "%-d %b %Y"
    figures: $1,234.56
    tax: 6
    page: |
      <div class=row><div style="width:52mm;height:200mm;background:#e6efe9;padding:6mm"><h2>{{vendor}}</h2>77 Wharf Road<br>Tacoma WA<br><br>
      <b>Invoice #</b><br>{{number}}<br><br><b>Issued</b><br>{{day()}}<br><br><b>Pay by</b><br>{{day(30)}}<br><br><b>Project code</b><br>{{digits('PR-###')}}</div>
      <div style="flex:1"><h1>Invoice</h1>Prepared for<br><b>Hollis Dental Group</b><br>300 Pine St, Seattle
      <table class=wide>{% for i in items %}<tr><td>{{i[0]}}<br><small>{{i[1]}} at {{i[2]}}</small><td>{{i[3]}}{% endfor %}
      <tr><td>Net<td>{{money(net)}}<tr><td>State tax<td>{{money(tax)}}</table><p class=r>Total due<br><span style="font-size:20pt">{{money(total)}}</span></div></div>
  utility bill:
    vendors: {Clearbrook Water plc: pdf, Pennine Gas & Power Ltd: scan, Tidal Telecom: pdf}
    goods: [Standing charge, Metered use, Network charge]
    numbers: "#########"
    dates: "%d %B %Y"
    figures: £1,234.56
    tax: 5
    dearest: 60
    page: |
      <div class=row><div><br><br>Mr J Penhale<br>Penhale Bakery<br>6 Fore Street<br>Truro</div><div class=r><span style="font-size:19pt;color:#06a">{{vendor}}</span><br>
      Account number {{digits('#### ####')}}<br>Bill number {{number}}<br>Bill date {{day()}}</div></div>
      <h2>Your bill for {{day(-92)}} to {{day(-2)}}</h2>
      <table class=wide style="background:#f2f2f2"><tr><td>Your last bill<td>{{money(net * 0.9)}}<tr><td>Payment received {{day(-70)}}, thank you<td>{{money(net * -0.9)}}
      {% for i in items %}<tr><td>{{i[0]}}<td>{{i[3]}}{% endfor %}<tr><td>VAT at 5%<td>{{money(tax)}}<tr><th>Total to pay<th>{{money(total)}}</table>
      <p>We will take this by Direct Debit on or after {{day(16)}}. We estimate that you will spend {{money(total * 4.1)}} over the next year.</p>
  boxed form with a stub:
    vendors: {Granite State Lumber Co.: scan, "Midway Auto Parts, Inc.": pdf, Tri-County Feed & Seed: pdf}
    goods: [STOCK ITEM 114, STOCK ITEM 290, SPECIAL ORDER, DELIVERY, PALLET]
    numbers: "##-#####"
    dates: "%m/%d/%Y"
    figures: "1,234.56"
    tax: 7
    page: |
      <div style="font-family:'Liberation Sans Narrow'"><div class=row><table class=ruled><tr><th>SOLD TO<th>SHIP TO<tr><td>Baxter Contracting LLC<br>PO Box 12, Keene NH<td>Baxter job site<br>Route 9</table>
      <table class=ruled><tr><th>DATE<th>INVOICE NO.<tr><td>{{day()}}<td>{{number}}</table></div>
      <table class="wide ruled"><tr><th>P.O. NO.<th>TERMS<th>SHIP DATE<th>REP<tr><td>{{digits('#####')}}<td>Net 30<td>{{day(-2)}}<td>KW</table>
      <table class="wide ruled"><tr><th>QTY<th>DESCRIPTION<th>EACH<th>EXTENDED{% for i in items %}<tr><td>{{i[1]}}<td>{{i[0]}}<td>{{i[2]}}<td>{{i[3]}}{% endfor %}</table>
      <table class="end ruled"><tr><th>MERCHANDISE<th>SALES TAX<th>INVOICE TOTAL<tr><td>{{money(net)}}<td>{{money(tax)}}<td>{{money(total)}}</table>
      <p style="border-top:1px dashed;margin-top:14mm">Detach and return with payment</p>REMIT TO:<br><b>{{vendor}}</b><br>1800 Depot Rd, Concord NH</div>
  hotel folio:
    vendors: {The Harbourmaster Hotel: pdf, Alpenrose Guest House: pdf}
    goods: [Accommodation, Breakfast, Parking, Laundry, Restaurant]
    numbers: H#####
    dates: "%d.%m.%y"
    figures: "1,234.56"
    tax: 9
    dearest: 120
    page: |
      <h1 class=c style="font-family:P052;font-weight:normal">{{vendor}}</h1>
      <div class=row><div>Ms Tamar Oren<br>Oren Consulting BV<br>Utrecht</div><table><tr><td>Room<td>{{digits('2##')}}<tr><td>Arrival<td>{{day(-3)}}<tr><td>Departure<td>{{day(-1)}}<tr><td>Confirmation<td>{{digits('########')}}</table></div>
      <b>INVOICE {{number}} dated {{day()}}</b>
      <table class=wide><tr><th>Date<th>Description<th>Charges EUR{% for i in items %}<tr><td>{{day(-3 + loop.index % 2)}}<td>{{i[0]}}<td>{{i[3]}}{% endfor %}
      <tr><td><td>VAT 9%<td>{{money(tax)}}<tr><td><th>Total<th>{{money(total)}}<tr><td>{{day(-1)}}<td>Paid by card<td>{{money(-total)}}<tr><td><th>Balance<th>0.00</table>
  cafe slip:
    vendors: {The Copper Kettle: photo, Luigi's Trattoria: pdf, Noodle Junction: pdf}
    goods: [Flat white, Soup of the day, Set lunch, Sparkling water, Cheesecake]
    numbers: "####"
    dates: "%d-%m-%Y"
    figures: £1234.56
    tax: 20
    dearest: 12
    page: |
      <div style="width:76mm;margin:auto;font-family:'DejaVu Sans Mono';font-size:10pt"><p class=c>*** Welcome to ***<br><big>{{vendor}}</big><br>21 Bridge St, Chester</p>
      Table 6 &nbsp; Covers 4<br>{{day()}} 13:07 &nbsp; Bill No {{number}}<br>------------------------------
      <table style="width:100%">{% for i in items %}<tr><td>{{i[0]}} x{{i[1]}}<td class=r>{{i[3]}}{% endfor %}
      <tr><td>VAT added<td class=r>{{money(tax)}}<tr><th>TO PAY<th class=r>{{money(total)}}</table>------------------------------<br>
      Net sales {{money(net)}}<br>Per guest {{money(total / 4)}}<br>VISA ****{{digits('####')}} AUTH {{digits('######')}}<p class=c>Service not included</p></div>
  fee note:
    vendors: {Dr Helen Marchetti Physiotherapy: pdf, Aldous Piano Tuning: scan}
    goods: [First appointment, Follow-up visit, Written report, Travel]
    numbers: N###
    dates: "%A, %B %-d, %Y"
    figures: $1,234.56
    tax: 13
    dearest: 110
    page: |
      <div style="font:12pt 'URW Bookman'"><p>{{day()}}</p><p>St Brendan's School<br>Attention: the Bursar<br>Kingston, Ontario</p><p><u>Re: Invoice {{number}}</u></p>
      <p>Dear Bursar,</p><p>Thank you for having me on {{day(-11)}}. The amount now owing is {{money(total)}}, which includes HST of {{money(tax)}}
      on fees of {{money(net)}}. A cheque or transfer within the month would be welcome. Please quote your order {{digits('SB####')}}.</p>
      <p>With best wishes,</p><p>{{vendor}}<br>52 Earl Street, Kingston</p></div>
  Swiss German:
    vendors: {Zürcher Velowerkstatt AG: pdf, Käserei Imhof GmbH: pdf, Hürlimann Elektro AG: scan}
    goods: [Arbeit nach Aufwand, Ersatzteile, Lieferung, Entsorgung]
    numbers: "25.####"
    dates: "%-d. %B %Y"
    months: [Januar, Februar, März, April, Mai, Juni, Juli, August, September, Oktober, November, Dezember]
    figures: "1'234.56"
    tax: 8.1
    page: |
      <div class=row><div><b style="font-size:15pt">{{vendor}}</b><br>Seestrasse 41<br>8002 Zürich<br>CHE-{{digits('###.###.###')}} MWST</div><div><br><br><br><br>Restaurant Sonnenberg GmbH<br>Bergweg 2<br>8800 Thalwil</div></div>
      <p>Zürich, {{day()}}</p><h2>Rechnung</h2><table style="border-top:1px solid;border-bottom:1px solid;width:100%"><tr><td>Rechnungsnummer<br>{{number}}<td>Ihre Bestellung vom<br>{{day(-12)}}<td>Zahlbar bis<br>{{day(30)}}</table>
      <table class=wide><tr><th>Pos.<th>Leistung<th>Anzahl<th>Preis<th>Total CHF{% for i in items %}<tr><td>{{loop.index}}<td>{{i|join('<td>')}}{% endfor %}
      <tr><td><td colspan=3>Zwischentotal<td>{{money(net)}}<tr><td><td colspan=3>MWST 8.1 %<td>{{money(tax)}}<tr><td><th colspan=3>Gesamtbetrag inkl. MWST<th>{{money(total)}}</table>
      Bei Zahlung innert 10 Tagen 2 % Skonto ({{money(total * 0.02)}}). Freundliche Grüsse
  French, client first:
    vendors: {Plomberie Garnier EURL: pdf, Traiteur Beauséjour SARL: pdf, Transports Rivière SA: pdf}
    goods: [Main-d'œuvre, Déplacement, Fournitures, Forfait week-end]
    numbers: 2025/####
    dates: "%d/%m/%Y"
    figures: 1 234,56 EUR
    tax: 10
    page: |
      <div class=end style="border:1px solid;width:75mm;padding:4mm">Facturé à :<br>Cabinet Morel SAS<br>8 avenue Foch<br>54000 Nancy</div>
      <h2>Facture</h2><table><tr><td>Devis accepté<td>{{digits('D-####')}} du {{day(-25)}}<tr><td>Numéro de facture<td>{{number}}<tr><td>Date d'émission<td>{{day()}}<tr><td>Date limite de règlement<td>{{day(45)}}</table>
      <table class=wide>{% for i in items %}<tr style="border-bottom:1px dotted"><td>{{i|join('<td>')}}{% endfor %}</table>
      <table class="wide ruled"><tr><th>Base HT<th>Taux<th>Montant TVA<th>Net à payer<tr><td>{{money(net)}}<td>10 %<td>{{money(tax)}}<td><b>{{money(total)}}</b></table>
      <footer style="border-top:1px solid"><b>{{vendor}}</b> – 19 rue Gambetta, 57000 Metz<br>Capital de 15 000 EUR – RCS Metz {{digits('### ### ###')}}</footer>
  Chinese statement:
    vendors: {苏州云岭包装材料有限公司: pdf, 厦门海澜广告设计有限公司: pdf, 重庆山城机电设备有限公司: scan}
    goods: [定制纸箱, 设计费, 安装调试, 配件, 加急费]
    numbers: XS2025####
    dates: "%Y-%m-%d"
    figures: 1,234.56元
    tax: 6
    page: |
      <h2 class=c>{{vendor}}</h2><h3 class=c>销售发票</h3>
      <div class=row><div>客户：宁波晨星贸易有限公司<br>合同编号：{{digits('HT-#####')}}<br>送货日期：{{day(-4)}}</div><div>发票编号：{{number}}<br>日期：{{day()}}<br>付款期限：{{day(30)}}</div></div>
      <table class=wide style="border-top:2px solid;border-bottom:2px solid"><tr><th>品名<th>数量<th>单价<th>小计{% for i in items %}<tr><td>{{i|join('<td>')}}{% endfor %}</table>
      <p class=r>不含税金额：{{money(net)}}　税金：{{money(tax)}}<br><b>应付总额：{{money(total)}}</b></p><p>开户行：江南商业银行　账号：{{digits('#### #### #### ####')}}</p>
  web shop with terms:
    vendors: {Gadgetree Online Ltd: pdf, Paperback Planet: pdf}
    goods: [USB-C dock, Reading lamp, Atlas of rivers, Laptop sleeve, Gift wrap]
    numbers: GB-INV-#######
    dates: "%B %-d, %Y"
    figures: €1,234.56
    tax: 21
    dearest: 80
    page: |
      <h2>Thanks for your order, Niamh!</h2><p>Order {{digits('###-#######')}} placed {{day(-2)}}</p>
      <div class=row><div><b>Delivery address</b><br>Niamh Costello<br>4 Quay Lane, Galway</div><div><b>Payment method</b><br>Mastercard ending {{digits('####')}}</div><div><b>Sold by</b><br>{{vendor}}<br>Dublin 12</div></div>
      <div style="background:#fff4dc;padding:4mm">Invoice ref: {{number}} &nbsp;|&nbsp; Tax point: {{day()}}</div>
      <table class=wide>{% for i in items %}<tr><td>{{i[0]}}<td>Qty {{i[1]}}<td>{{i[3]}}{% endfor %}</table>
      <p class=r>Items total: {{money(net)}}<br>Shipping: {{money(0)}}<br>VAT: {{money(tax)}}<br><b>Grand total: {{money(total)}}</b></p><hr class=page>
      <h3>Returns</h3><p>You may return anything until {{day(28)}}. Returns are free on orders with a total over €50.00; otherwise we deduct €4.95. Parcels are carried by Swiftpost Ltd.</p>
  table in Word:
    vendors: {Little Acorns Childcare: docx}
    goods: [Full days, Half days, Meals]
    numbers: LA/##/###
    dates: "%d %b %Y"
    figures: £1,234.56
    tax: 20
    dearest: 70
    page: |
      # {{vendor}}
      Customer | Mr and Mrs Whitby | Invoice no | {{number}}
      Period ending | {{day(-3)}} | Invoice date | {{day()}}

      Sessions attended:
      {% for i in items %}{{i|join(' | ')}}
      {% endfor %}VAT | - | - | {{money(tax)}}
      Amount due | - | - | {{money(total)}}

      We hold your deposit of £200.00. Kindly pay before {{day(10)}}.
  payment mail:
    vendors: {Lanternfish Cloud Inc.: mail, Tuneloft: mail}
    goods: [Subscription, Additional members, Overage]
    numbers: "####A##-####"
    dates: "%b %-d, %Y"
    figures: US$1,234.56
    tax: 9
    dearest: 45
    page: |
      Receipt from {{vendor}}

      {{money(total)}} paid on {{day()}}

      Invoice number    {{number}}
      Transaction       {{digits('ch_##########')}}
      {% for i in items %}
      {{i[0]}} ({{i[1]}})    {{i[3]}}{% endfor %}
      Total excluding tax    {{money(net)}}
      Tax    {{money(tax)}}
      Amount paid    {{money(total)}}

      Your plan renews on {{day(30)}}. Invite a friend and get US$10.00 off.
