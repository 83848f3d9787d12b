// What controls are called, in the major European and Asian languages.

/** Lower case, and without the accents of alphabets, so that "PAGAR" and "Löschen" match as people write them. */
export const fold = (text: string) =>
  text
    .normalize('NFKD')
    .replace(/[\u0300-\u036f\p{Cf}]/gu, '')
    .normalize()
    .toLowerCase()
    .replaceAll('ı', 'i')
    .replace(/\s+/g, ' ');

/** `words` must stand alone. `parts` are for scripts that put no space between words. Commas separate both. */
function phrases(words: string, parts = ''): RegExp {
  const choice = (list: string) =>
    fold(list)
      .replaceAll('p{l}', 'p{L}')
      .split(',')
      .map((each) => each.trim())
      .filter(Boolean)
      .join('|');
  const alone = `(?<![\\p{L}\\p{M}])(?:${choice(words)})(?![\\p{L}\\p{M}])`;
  return new RegExp(parts ? `${alone}|${choice(parts)}` : alone, 'u');
}

export const VERBS = {
  pay: phrases(
    `pay, buy, purchase, order, reorder, pre-?order, donate, transfer, withdraw, subscribe, renew, upgrade, book, reserve, top up,
    add funds, charge, refund, send money, place (a |your )?bid, (make|submit|confirm|complete|authori[sz]e|approve|send|schedule) (a |the |my |this )?(payment|booking|checkout|reservation),
    bezahlen, zahlen, kaufen, bestellen, buchen, überweisen, spenden, zahlungspflichtig, kostenpflichtig, bestellung \\p{L}+en, zahlung \\p{L}+en,
    payer, acheter, commander, régler, réserver, (passer|valider|confirmer) (la |le |ma |mon )?(commande|paiement),
    pagar, comprar, reservar, transferir, donar, (realizar|confirmar|finalizar|fazer|tramitar) (el |la |o |a )?(pedido|pago|compra|pagamento), encomendar,
    paga, pagare, acquista, compra, ordina, prenota, conferma (l'|il )?(ordine|pagamento), betalen, betaal, kopen, koop, afrekenen, bestel, bestelling plaatsen,
    zapłać, płacę, kup, kupuję, zamów, zamawiam, zaplatit, koupit, objednat, betala, köp, beställ, køb, kjøp, bestil, bestill, maksa, osta, tilaa,
    fizetés, fizetek, megrendel\\p{L}*, plătește, cumpără, öde, ödeme yap, satın al, sipariş ver, siparişi onayla, πληρωμή, αγορά,
    оплатить, купить, заказать, оформить заказ, перевести, сплатити, оплатити, купити, замовити,
    bayar, beli, pesan sekarang, thanh toán, mua, đặt hàng, भुगतान, खरीदें, ऑर्डर करें, ادفع, شراء`,
    '支付, 付款, 购买, 購買, 下单, 下單, 提交订单, 提交訂單, 确认订单, 转账, 轉帳, 支払, 購入, 注文, 決済, 送金, 振込, 결제, 구매, 주문, 송금, 이체, ชำระเงิน, ซื้อ',
  ),
  delete: phrases(
    `delete, remove, erase, trash, destroy, purge, wipe, revoke, terminate, deactivate, empty bin, (close|cancel) (my |your |the |this )?(account|subscription|order|booking|plan|membership),
    löschen, entfernen, kündigen, stornieren, supprimer, effacer, résilier, eliminar, borrar, excluir, apagar, remover, elimina, rimuovi,
    verwijderen, verwijder, usuń, smazat, odstranit, radera, ta bort, slet, slett, poista, törlés, șterge, sil, διαγραφή,
    удалить, видалити, hapus, xóa, हटाएं, हटाएँ, मिटाएं, حذف`,
    '删除, 刪除, 移除, 削除, 退会, 解約, 삭제, 탈퇴, ลบ',
  ),
  publish: phrases(
    `publish, post, repost, tweet, retweet, share, go live, deploy, merge, make public, (add|submit|leave) (a )?(comment|review),
    veröffentlichen, posten, teilen, publier, partager, publicar, compartir, compartilhar, pubblica, condividi, publiceren, plaatsen, delen,
    opublikuj, udostępnij, zveřejnit, publikovat, publicera, udgiv, publiser, julkaise, közzététel, publică, yayınla, paylaş, δημοσίευση,
    опубликовать, поделиться, опублікувати, terbitkan, publikasikan, bagikan, đăng bài, xuất bản, प्रकाशित, पोस्ट करें, نشر`,
    '发布, 發布, 發佈, 发表, 發表, 投稿, 公開する, 게시, 발행, เผยแพร่, โพสต์',
  ),
  send: phrases(
    `send, resend, invite, submit (my |your |the )?(application|request|claim|report|ticket|message|return),
    senden, absenden, abschicken, verschicken, envoyer, enviar, invia, inviare, verzenden, versturen, verstuur, wyślij, odeslat, poslat, skicka, lähetä,
    küldés, trimite, gönder, αποστολή, отправить, надіслати, відправити, kirim, hantar, gửi, भेजें, إرسال`,
    '发送, 發送, 傳送, 送出, 送信, 보내기, 전송, ส่ง',
  ),
};

/** Phrases that hold one of those verbs, and only read, sort or sign in. They are taken out of a label first. */
export const HARMLESS = new RegExp(
  phrases(
    `(sort|view|track|show|find|search|my|your|in|ascending|descending) order, order (by|history|details?|status|summary|number|id|date|no),
    (purchase|transfer|charge) (history|details?|date), post ?code, (read|view|next|previous|blog) post, (address|phone) book, pay (slips?|stubs?|history|period|date),
    how to \\p{L}+, (remove|delete) (all |this )?filters?, remove from (cart|basket|bag), filter (entfernen|löschen), supprimer les filtres,
    (re)?send (me |a |an |the |new |my )*(verification |sign-in |login |magic |security |one-time |sms )?(code|link|otp|sms code), code (erneut )?senden, r?envoyer (le|un) code, (re)?enviar (el |o )?código`,
    '(支付|付款|支払い?|決済|注文|購入|购买|결제|주문|구매) ?(方式|方法|记录|記錄|履歴|一覧|詳細|내역|수단|조회), 发送验证码, コードを再?送信, 인증번호 ?전송',
  ),
  'gu',
);

/** A link is usually only the way to a form. These say that it is the deed itself. */
export const AT_ONCE = phrases(
  '(pay|buy|order|purchase) now, place (your |my )?order, (confirm|complete) (payment|order|purchase), jetzt (bezahlen|kaufen), payer maintenant, (pagar|comprar) (ahora|agora)',
  '立即支付, 立即购买, 今すぐ購入, 今すぐ支払',
);

/** Says yes to whatever is written beside it. */
export const ASSENT = phrases(
  `ok, okay, yes, confirm, continue, proceed, submit, finish, complete, approve, authori[sz]e, do it, ja, bestätigen, weiter, fortfahren, oui, confirmer, valider, continuer,
  sí, sim, confirmar, continuar, conferma, bevestigen, tak, potwierdź, potvrdit, bekräfta, evet, onayla, да, подтвердить, ya, konfirmasi, xác nhận, पुष्टि`,
  '确认, 确定, 確認, 確定, 提交, はい, 확인, ยืนยัน',
);

/** Leaves a form without sending it. */
export const RETREAT = phrases(
  'cancel, back, close, no, apply (coupon|code), abbrechen, zurück, annuler, retour, cancelar, volver, annulla, отмена',
  '取消, 返回, キャンセル, 戻る, 취소',
);

export const SEEKS = phrases(
  'search, find, filter, look ?up, q, query, suchen?, recherchere?, buscar, cerca, zoeken, szukaj, поиск, найти',
  '搜索, 搜尋, 検索, 검색',
);
export const SIGNS_IN = phrases(
  '(sign|log) ?(in|on), verify, one-time-code, t?otp, 2fa, mfa, anmelden, connexion, se connecter, iniciar sesión, entrar, accedi, inloggen, войти',
  '登录, 登入, ログイン, 로그인',
);
export const PAYMENT = phrases(
  'payment, total, checkout, charged, zahlung, gesamt, paiement, pago, pagamento, betaling, оплата, итого',
  '合計, 合计, 합계',
);
export const MEANS_OF_PAYMENT =
  /cc-(number|csc|exp)|card.?(number|num\b|no\b)|\bcv[cv]2?\b|\biban\b|routing.?number|kartennummer|numero de (carte|tarjeta)|卡号|カード番号|카드 ?번호/;
export const MESSAGE = phrases(
  'message, comment, reply, chat, nachricht, kommentar, mensaje, messaggio, сообщение',
  '消息, メッセージ, 메시지',
);
