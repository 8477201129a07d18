"""Stock phrases of boilerplate. The labelled pages hold too few outside English and German."""

_PHRASES = """
Read more:|Read also:|Also read:|READ MORE:|Related:|Related articles|Related posts|See also:
You may also like|You might also like|Recommended for you|More from|Trending now|Most read|Watch:
Advertisement|Story continues below|Article continues after this ad|Sponsored content|Share this:
Subscribe to our newsletter|Sign up for our newsletter|Follow us on Twitter|Follow us on Facebook
Click here to|Already a subscriber?|Subscribe to read the full story|Support our journalism|Donate
Photo:|Image credit:|Photo by|Getty Images|Photograph:|Source:|Tags:|Filed under|Posted in|Posted by
All rights reserved|Copyright ©|We use cookies|Accept all cookies|Privacy policy|Leave a reply
About the author|This post contains affiliate links|we may earn a commission|Like this:|Loading...
This website uses cookies to improve your experience|By continuing to use this site you consent
You can withdraw your consent at any time|Manage your cookie preferences|Necessary cookies
Wir verwenden Cookies|Sie können Ihre Einwilligung jederzeit widerrufen|Cookie-Einstellungen
Please enable JavaScript|Your browser does not support|Table of contents|Was this page helpful?
Lesen Sie auch:|Lesen Sie hier:|Auch interessant:|Mehr zum Thema|Das könnte Sie auch interessieren
Das könnte dir auch gefallen|Ähnliche Beiträge|Weiterlesen|Anzeige|Werbung|Foto:|Bild:|Quelle:
Newsletter abonnieren|Folgen Sie uns auf|Teilen mit:|Gefällt mir|Schlagwörter:
Alle Rechte vorbehalten
Lire aussi :|À lire aussi|À lire également|Sur le même sujet|Voir aussi|Publicité|Crédit photo
Abonnez-vous|Inscrivez-vous à notre newsletter|Suivez-nous sur|Partager|Tous droits réservés
Nous utilisons des cookies|Cet article est réservé aux abonnés|Laisser un commentaire
Lea también:|Lee también:|Lea más:|Leer más|Te puede interesar:|Le puede interesar:|Publicidad
Noticias relacionadas|Suscríbete|Síguenos en|Únete a nuestro canal|Compartir|Utilizamos cookies
Todos los derechos reservados|Deja un comentario|Leia também:|Leia mais:|Veja também:|Publicidade
Continua após a publicidade|Assine nossa newsletter|Compartilhe|Todos os direitos reservados
Leggi anche:|Potrebbe interessarti|Articoli correlati|Pubblicità|Iscriviti alla newsletter|Condividi
Riproduzione riservata|Lees ook:|Lees meer|Advertentie|Deel dit artikel|Läs också:|Läs mer|Annons
Czytaj także:|Czytaj też:|Zobacz także:|Czytaj więcej|Reklama|Udostępnij|Wszelkie prawa zastrzeżone
Читайте также:|Читать далее|Смотрите также|По теме|Реклама|Подписывайтесь на наш канал|Поделиться
Фото:|Все права защищены|Читайте також:|İlgili haberler|Devamını oku|Baca juga:|Xem thêm:|اقرأ أيضا
関連記事|あわせて読みたい|続きを読む|スポンサーリンク|この記事をシェア|無断転載を禁じます|おすすめ記事
相关阅读|相关文章|推荐阅读|责任编辑：|版权所有|未经授权不得转载|分享到|延伸閱讀|上一篇|下一篇
관련 기사|무단 전재 및 재배포 금지|저작권자|구독하기|공유하기|ये भी पढ़ें|विज्ञापन
"""
BOILERPLATE_PHRASES = _PHRASES.strip().replace("\n", "|").split("|")
