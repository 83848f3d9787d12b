const SIGN = String.raw`\p{Sc}|\b(?:USD|EUR|GBP|CHF|JPY|CNY|RMB|KRW|INR|CAD|AUD|NZD|SGD|HKD|TWD|SEK|NOK|DKK|PLN|CZK|HUF|RON|RUB|UAH|TRY|BRL|MXN|THB|VND|IDR|MYR|PHP|AED|ZAR|TL|Rs|Rp|RM|Ft|kr|lei|[Ee]uros?|dollars?)(?![A-Za-z])`;
const AFTER = '円|元|원|zł|Kč|руб|грн|บาท|đ|USD|EUR|GBP|CHF';
const NUMBER = String.raw`\d(?:[\d.,'’]|(?<=\d)[ \u00a0\u202f](?=\d{3}\b)){0,20}(?<=\d)`;
const AMOUNT = new RegExp(String.raw`(?:${SIGN})\.?\s?${NUMBER}|${NUMBER}\s?(?:${SIGN}|${AFTER})`, 'gu');

export const TOTAL =
  /total|amount|to pay|due\b|balance|summe|gesamt|betrag|montant|importe|importo|totaal|bedrag|razem|kwota|celkem|summa|итого|сумма|toplam|tutar|合計|合计|总计|總計|金額|金额|합계|금액|कुल|ยอด|tổng|jumlah/i;

/** The sums of money in a text, each with its currency. */
export const amountsIn = (text: string): string[] => text.match(AMOUNT) ?? [];
