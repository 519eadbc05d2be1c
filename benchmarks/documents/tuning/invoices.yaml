# Model-written. Every firm, person and address is made up.
batches:
- {folder: Scans, to: invoices.xlsx, request: "put the date, vendor, total and invoice number of every invoice in Scans into invoices.xlsx"}
- {folder: Bills, to: bills.xlsx, request: "Extract vendor, invoice number, date and total from the files in Bills and save them as bills.xlsx"}
- {folder: Payables, to: payables.xlsx, request: "I need payables.xlsx with the invoice number, date, vendor and total from everything in the Payables folder"}

layouts:
  labels left:
    vendors: {Northgate Office Supplies Ltd: pdf, Tern & Wick Stationers: pdf, Halden Print Works Ltd: scan}
    goods: [Copier paper A4, Toner cartridge, Lever arch files, Desk lamp, Whiteboard]
    numbers: INV-#####
    dates: "%d/%m/%Y"
    figures: £1,234.56
    tax: 20
    page: |
      <div class=row><div><h2>{{vendor}}</h2>14 Canal Street<br>Leeds LS1 4AB<br>VAT no. GB {{digits('### #### ##')}}</div>
      <div><h1>INVOICE</h1><table><tr><td>Invoice No:<td>{{number}}<tr><td>Invoice Date:<td>{{day()}}
      <tr><td>Due Date:<td>{{day(30)}}<tr><td>Your Order:<td>{{digits('PO-####')}}</table></div></div>
      <b>Invoice to</b><br>Larkspur Design Ltd<br>2 Mill Yard, York
      <table class="wide ruled"><tr><th>Description<th>Qty<th>Unit price<th>Amount
      {% for i in items %}<tr><td>{{i|join('<td>')}}{% endfor %}</table>
      <table class=end><tr><td>Subtotal<td class=r>{{money(net)}}<tr><td>VAT 20%<td class=r>{{money(tax)}}
      <tr><th>Total<th class=r>{{money(total)}}</table>
  labels above:
    vendors: {"Brightwave Hosting, Inc.": pdf, Quillon Software LLC: attached, Nimbus Peak Analytics: pdf}
    goods: [Team plan seats, Extra storage, Priority support, Custom domain]
    numbers: "####-####"
    dates: "%b %-d, %Y"
    figures: $1,234.56
    tax: 8
    page: |
      <div style="background:#24406b;color:white;padding:8mm;font-size:20pt">{{vendor}}</div><br>
      <div class=row><div><small>BILLED TO</small><br>Larkspur Design<br>88 Alder Ave<br>Portland, OR 97205</div>
      <div><small>DUE DATE</small><br>{{day(14)}}</div><div><small>DATE OF ISSUE</small><br>{{day()}}</div>
      <div><small>INVOICE NUMBER</small><br>{{number}}</div><div><small>AMOUNT DUE</small><br><big>{{money(total)}}</big></div></div>
      Service period {{day(-30)}} to {{day(-1)}}
      <table class=wide><tr><th>Item<th>Qty<th>Rate<th>Line total{% for i in items %}<tr><td>{{i|join('<td>')}}{% endfor %}
      <tr><td><td><td>Subtotal<td>{{money(net)}}<tr><td><td><td>Sales tax<td>{{money(tax)}}</table>
  vendor in the footer:
    vendors: {Ashcombe Joinery Ltd: pdf, Redfern Electrical Services: pdf, Pike Lane Plumbing Ltd: scan}
    goods: [Labour (half day), Materials, Call-out charge, Waste removal]
    numbers: "00###"
    dates: "%-d %B %Y"
    figures: £1,234.56
    tax: 20
    page: |
      <p>Bill to:<br><b>Greenhollow Lettings Ltd</b><br>Accounts Payable<br>5 Castle Row, Ludlow</p>
      <h1>Invoice {{number}}</h1><p>Work completed {{day(-6)}}<br>Issued {{day()}}<br>Job ref {{digits('J####')}}</p>
      <table class=wide>{% for i in items %}<tr><td>{{i[1]}} x {{i[0]}}<td>{{i[3]}}{% endfor %}
      <tr><td>Total before VAT<td>{{money(net)}}<tr><td>VAT<td>{{money(tax)}}<tr><th>Amount payable<th>{{money(total)}}</table>
      <p>Please pay by {{day(21)}}.</p>
      <footer class=c>{{vendor}} · Unit 3, Foundry Park, Hereford · Registered in England no. {{digits('0#######')}}</footer>
  till receipt:
    vendors: {CORNER HARDWARE: photo, MAPLE STREET MARKET: pdf, SUNNY SIDE PHARMACY: pdf}
    goods: [BATTERIES AA, TRASH BAGS, LIGHT BULB, HAND SOAP, DUCT TAPE]
    numbers: "######"
    dates: "%m/%d/%y"
    figures: "1234.56"
    tax: 7
    dearest: 14
    page: |
      <div style="width:72mm;font-family:'Liberation Mono'"><p class=c><b>{{vendor}}</b><br>410 MAPLE ST<br>TEL 555-0142</p>
      STORE 12 REG 3 CASHIER DANA<br>RECEIPT # {{number}}
      <table class=wide>{% for i in items %}<tr><td>{{i[1]}} {{i[0]}}<td>{{i[3]}}{% endfor %}
      <tr><td>SUBTOTAL<td>{{money(net)}}<tr><td>TAX<td>{{money(tax)}}<tr><th>TOTAL<th>{{money(total)}}
      <tr><td>CASH<td>{{money(total // 20 * 20 + 20)}}<tr><td>CHANGE<td>{{money(20 - total % 20)}}</table>
      <p class=c>{{day()}} 14:32<br>RETURNS UNTIL {{day(30)}}<br>THANK YOU</p></div>
  letter:
    vendors: {Okafor & Lindqvist LLP: pdf, Marlowe Tax Advisers: pdf, Sefton Surveying: pdf}
    goods: [the review of your lease, the annual return, two site meetings]
    numbers: 25/###
    dates: "%-d %B %Y"
    figures: £1,234.56
    tax: 20
    page: |
      <div style="font:12pt 'Liberation Serif'"><h2 class=c>{{vendor}}</h2><p class=c>9 Minster Close, Lincoln</p><hr>
      <p class=r>{{day()}}</p><p>Ms Irene Vance<br>Vance Textiles Ltd<br>Dyers Lane, Newark</p><p>Dear Ms Vance,</p>
      <p>Further to our letter of {{day(-40)}}, please treat this as our invoice no. {{number}} for
      {{items|map('first')|join(' and ')}}. Our fees are {{money(net)}}, to which VAT of {{money(tax)}} is added, making
      {{money(total)}} in all. We should be grateful for settlement by {{day(28)}}.</p><p>Yours sincerely,<br><br>Hugh Bell</p></div>
  German:
    vendors: {Brückner Haustechnik GmbH: pdf, Seidel & Voß Werbetechnik KG: pdf, Lindner Gartenbau GmbH: scan}
    goods: [Montagestunden, Anfahrt, Kleinmaterial, Wartungspauschale]
    numbers: RE-2025-####
    dates: "%d.%m.%Y"
    figures: 1.234,56 €
    tax: 19
    page: |
      <br><br><small><u>{{vendor}} · Lindenweg 7 · 34117 Kassel</u></small>
      <div class=row><p>Praxis Dr. Albers<br>Frau Jana Albers<br>Am Markt 3<br>34119 Kassel</p>
      <table><tr><td>Kundennummer<td>{{digits('#####')}}<tr><td>Lieferdatum<td>{{day(-5)}}<tr><td>Rechnungsdatum<td>{{day()}}</table></div>
      <h3>Rechnung Nr. {{number}}</h3><p>Für Ihren Auftrag {{digits('A-####')}} berechnen wir:</p>
      <table class=wide><tr><th>Bezeichnung<th>Menge<th>Einzelpreis<th>Gesamt{% for i in items %}<tr><td>{{i|join('<td>')}}{% endfor %}
      <tr><td colspan=3>Summe netto<td>{{money(net)}}<tr><td colspan=3>zzgl. 19 % MwSt.<td>{{money(tax)}}
      <tr><th colspan=3>Rechnungsbetrag<th>{{money(total)}}</table><p>Zahlbar ohne Abzug bis {{day(14)}}.</p>
      <footer>Fuldataler Volksbank eG · USt-IdNr. DE{{digits('#########')}}</footer>
  French:
    vendors: {Imprimerie Delorme SARL: pdf, Atelier Mercier: pdf, Fournitures Lefèvre SAS: pdf}
    goods: [Cartes de visite, Affiches A2, Brochures, Livraison]
    numbers: F25-####
    dates: "%-d %B %Y"
    months: [janvier, février, mars, avril, mai, juin, juillet, août, septembre, octobre, novembre, décembre]
    figures: 1 234,56 €
    tax: 20
    page: |
      <h1>FACTURE N° {{number}}</h1><div class=row><div><i>Émetteur</i><br><b>{{vendor}}</b><br>12 rue des Tanneurs<br>37000 Tours<br>SIRET {{digits('### ### ### #####')}}</div>
      <div><i>Client</i><br><b>Librairie du Pont SARL</b><br>4 quai Neuf<br>41000 Blois</div></div>
      <p>Tours, le {{day()}}<br>Bon de commande : {{digits('BC####')}}</p>
      <table class="wide ruled"><tr><th>Désignation<th>Qté<th>P.U. HT<th>Montant HT{% for i in items %}<tr><td>{{i|join('<td>')}}{% endfor %}</table>
      <table class=end><tr><td>Total HT<td class=r>{{money(net)}}<tr><td>TVA 20 %<td class=r>{{money(tax)}}<tr><th>Total TTC<th class=r>{{money(total)}}</table>
      <p>Échéance : {{day(30)}}. Indemnité de recouvrement en cas de retard : 40,00 €.</p>
  Chinese:
    vendors: {杭州青禾办公用品有限公司: pdf, 深圳远帆电子科技有限公司: scan, 成都锦程物流有限公司: pdf}
    goods: [打印纸, 墨盒, 技术服务费, 运输费]
    numbers: "0#######"
    dates: "%Y年%m月%d日"
    figures: ¥1234.56
    tax: 13
    page: |
      <h2 class=c>增值税普通发票</h2><table class=end><tr><td>发票代码：{{digits('0###########')}}<tr><td>发票号码：{{number}}<tr><td>开票日期：{{day()}}</table>
      <table class="wide ruled"><tr><td>购买方<td colspan=3 style="text-align:left">名称：上海白鹭文化传播有限公司<br>纳税人识别号：{{digits('91310############X')}}
      <tr><td>项目名称<td>数量<td>单价<td>金额{% for i in items %}<tr><td>{{i|join('<td>')}}{% endfor %}
      <tr><td colspan=3>合计<td>{{money(net)}}<tr><td colspan=3>税额<td>{{money(tax)}}<tr><td colspan=3>价税合计（小写）<td>{{money(total)}}
      <tr><td>销售方<td colspan=3 style="text-align:left">名称：{{vendor}}<br>纳税人识别号：{{digits('91330############K')}}</table>收款人：周婷　开票人：孙磊
  two pages:
    vendors: {Coastal Freight Pty Ltd: pdf, Ironbark Catering Supplies: scan}
    goods: [Pallet delivery, Cold storage, Packaging, Handling, Fuel levy]
    numbers: S######
    dates: "%d-%b-%Y"
    figures: "1,234.56"
    tax: 10
    dearest: 900
    page: |
      <div class=row><h2>TAX INVOICE</h2><div class=r><b>{{vendor}}</b><br>ABN {{digits('## ### ### ###')}}<br>Dock Road, Geelong VIC</div></div>
      <table class="wide ruled"><tr><th>Account<th>Order no.<th>Order date<th>Invoice no.<th>Invoice date
      <tr><td>{{digits('C####')}}<td>{{digits('######')}}<td>{{day(-9)}}<td>{{number}}<td>{{day()}}</table>
      <div class=row><div>Sold to<br>Wattle Cafe Pty Ltd</div><div>Ship to<br>Wattle Cafe, 6 Pier St</div></div>
      <table class=wide>{% for i in items %}<tr><td>{{i|join('<td>')}}{% endfor %}<tr><td colspan=3>Carried forward<td>{{money(net)}}</table>
      <footer>Page 1 of 2</footer><hr class=page>
      <table class=wide><tr><td>Brought forward<td>{{money(net)}}<tr><td>Total GST<td>{{money(tax)}}<tr><th>Total inc. GST (AUD)<th>{{money(total)}}</table>
      <p>Your credit limit is 25,000.00. Terms: 30 days.</p><footer>Page 2 of 2</footer>
  freelancer in Word:
    vendors: {Noor Haddad Translations: docx, Tom Ferris Photography: docx}
    goods: [Project work, Revisions, Rush fee]
    numbers: 2025-##
    dates: "%B %-d, %Y"
    figures: $1,234.56
    tax: 5
    page: |
      # Invoice
      To: Bluebird Publishing Inc.
      From: {{vendor}}
      Invoice #{{number}}
      Date: {{day()}}
      Service | Units | Rate | Total
      {% for i in items %}{{i|join(' | ')}}
      {% endfor %}
      Subtotal {{money(net)}}, tax {{money(tax)}}
      Balance due: {{money(total)}}
      Payment is due on {{day(15)}}. A late fee of $25.00 applies after that.
  mail:
    vendors: {Skylark Mobile: mail, Ember Energy Ltd: mail}
    goods: [Monthly plan, Usage, Add-ons]
    numbers: EB########
    dates: "%Y-%m-%d"
    figures: EUR 1,234.56
    tax: 23
    dearest: 40
    page: |
      Hello Irene,

      Your invoice {{number}} of {{day()}} for account {{digits('#######')}} is ready.
      {% for i in items %}
      {{i[0]}}: {{i[3]}}{% endfor %}
      VAT: {{money(tax)}}

      Last month you paid {{money(total * 1.2)}}. This month's total is {{money(total)}}, which we will collect on {{day(14)}}.

      The {{vendor}} team
