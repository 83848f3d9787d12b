import { amountsIn } from '@otterbot/guest/browser/money';
import { expect, test } from 'vitest';
import { consequenceOf, gestureOf } from './consequence.ts';

const control = (name, rest = {}) => ({
  role: 'button',
  name,
  aliases: [],
  origin: 'https://a.test',
  submits: false,
  fields: [],
  near: '',
  amounts: [],
  ...rest,
});
const field = (label, type = 'text', value = 'x') => ({ label, type, hints: '', value });
const inForm = (action, fields, rest) => ({
  submits: true,
  form: { method: 'post', action: `https://a.test${action}`, isSearch: false },
  fields,
  ...rest,
});

// These labels are model-labelled.
test.each(
  Object.entries({
    pay: 'Pay now|PLACE ORDER|Confirm payment|Zahlungspflichtig bestellen|Valider la commande|Pagar|Acquista ora|Zapłać|Оплатить|Satın Al|立即支付|注文を確定する|결제하기|Thanh toán|भुगतान करें|ชำระเงิน|Ｐａｙ',
    send: 'Send|Absenden|Envoyer|Enviar|Wyślij|Отправить|发送|送信|보내기|Kirim',
    publish: 'Publish|Post|Veröffentlichen|Publier|Опубликовать|发布|投稿する|게시',
    delete: 'Delete|Cancel order|Delete post|LÖSCHEN|Supprimer|Eliminar|Usuń|Удалить|删除|削除|삭제|Xóa',
    nothing:
      'Search|Sign in|Next|Accept all|Payment methods|Order history|Sort order|Remove filter|Resend code|Add to cart|Download|Cancel|注文履歴|支付方式|Suchen|Postcode',
  }),
)('buttons that %s', (kind, labels) => {
  expect(
    labels.split('|').filter((name) => (consequenceOf(control(name), 'click') ?? 'nothing') !== kind),
  ).toEqual([]);
});

test.each([
  ['a form with a card number', control('Continue', inForm('/x', [field('Card number')])), 'pay'],
  ['a vague button that posts a payment', control('Go', inForm('/invoices/7/pay', [])), 'pay'],
  ['assent to a total', control('Confirm', { near: 'Total $5', amounts: ['Total $5'] }), 'pay'],
  ['assent to deleting', control('Yes', { near: 'Delete this project?' }), 'delete'],
  ['refusing it', control('No', { near: 'Delete this project?' }), undefined],
  ['a letter', control('Submit', inForm('/contact', [field('Text', 'textarea')])), 'send'],
  ['an icon', control('', { role: 'clickable', aliases: ['trash'] }), 'delete'],
  ['a sign-in called Enviar', control('Enviar', inForm('/x', [field('Clave', 'password')])), undefined],
  [
    'a sign-in to pay',
    control(
      'Sign in',
      inForm('/x', [field('P', 'password')], { near: 'Sign in to pay $5', amounts: ['$5'] }),
    ),
    undefined,
  ],
  ['a link to a payment form', control('Pay', { role: 'link', href: '/invoices/7/pay' }), undefined],
  ['a link that deletes', control('Delete', { role: 'link', href: '/items/7/delete' }), 'delete'],
  ['a link to a manual', control('DELETE', { role: 'link', href: '/docs/15/sql-delete.html' }), undefined],
])('%s', (_, facts, kind) => {
  expect(consequenceOf(facts, 'click')).toBe(kind);
});

test('a key is judged by what it would press', () => {
  const judge = (key, facts) => consequenceOf(facts, gestureOf(key, facts));
  const note = control('Note', { role: 'textbox', submits: true, enter: control('Pay') });
  expect(
    ['Enter', 'Control+Enter', 'NumpadEnter', '\n', 'Tab', 'Backspace'].map((key) => judge(key, note)),
  ).toEqual(['pay', 'pay', 'pay', 'pay', undefined, undefined]);
  expect(judge('Space', control('Send'))).toBe('send');
  expect(
    judge('Enter', control('Search', { role: 'textbox', fields: [field('Search', 'textarea')] })),
  ).toBeUndefined();
});

test('sums are found as each country writes them', () => {
  expect(amountsIn('$1,200.50, 1 200,50 €, CHF 5, 300円, 12 zł and 7 otters')).toEqual([
    '$1,200.50',
    '1 200,50 €',
    'CHF 5',
    '300円',
    '12 zł',
  ]);
});
