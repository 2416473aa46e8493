# Abilities that change no answer, each with the reason.

mercenary:
  name: {en: Mercenary, ja: マーセナリー}
  harmless:
    en: It only says which armies may take the model.
    ja: どのアーミーに編成できるかを決めるだけです。

mercenary-X:
  name: {en: 'Mercenary [{X}]', ja: 'マーセナリー［{X}］'}
  harmless:
    en: It only says which armies may take the model.
    ja: どのアーミーに編成できるかを決めるだけです。

true-mercenary:
  name: {en: True Mercenary, ja: トゥルーマーセナリー}
  harmless:
    en: It only says which armies may take the model.
    ja: どのアーミーに編成できるかを決めるだけです。

limited-employment:
  name: {en: Limited Employment, ja: リミテッドエンプロイメント}
  harmless:
    en: It only says which armies may take the model.
    ja: どのアーミーに編成できるかを決めるだけです。

animosity-X:
  name: {en: 'Animosity [{X}]', ja: 'アニモシティ［{X}］'}
  harmless:
    en: It only says which armies may take the model.
    ja: どのアーミーに編成できるかを決めるだけです。

support-weapons-X:
  name: {en: 'Support Weapons [{X}]', ja: 'サポートウェポン［{X}］'}
  harmless:
    en: It only says which armies may take the model.
    ja: どのアーミーに編成できるかを決めるだけです。

attachment-X:
  name: {en: 'Attachment [{X}]', ja: 'アタッチメント［{X}］'}
  harmless:
    en: It only says which armies may take the model.
    ja: どのアーミーに編成できるかを決めるだけです。

command-attachment-X:
  name: {en: 'Command Attachment [{X}]', ja: 'コマンドアタッチメント［{X}］'}
  harmless:
    en: It only says which armies may take the model.
    ja: どのアーミーに編成できるかを決めるだけです。

weapon-attachment-X:
  name: {en: 'Weapon Attachment [{X}]', ja: 'ウェポンアタッチメント［{X}］'}
  harmless:
    en: It only says which armies may take the model.
    ja: どのアーミーに編成できるかを決めるだけです。

limited-battlegroup-X:
  name: {en: 'Limited Battlegroup [{X}]', ja: 'リミテッドバトルグループ［{X}］'}
  harmless:
    en: It only says which battlegroup the model may join or lead.
    ja: どのバトルグループを組めるかを決めるだけです。

bog-trog-warlock:
  name: {en: Bog Trog Warlock, ja: ボグトログウォーロック}
  harmless:
    en: It only says which battlegroup the model may join or lead.
    ja: どのバトルグループを組めるかを決めるだけです。

farrow-warlock:
  name: {en: Farrow Warlock, ja: ファロウウォーロック}
  harmless:
    en: It only says which battlegroup the model may join or lead.
    ja: どのバトルグループを組めるかを決めるだけです。

stonebinder:
  name: {en: Stonebinder, ja: ストーンバインダー}
  harmless:
    en: It only says which battlegroup the model may join or lead.
    ja: どのバトルグループを組めるかを決めるだけです。

cryxian-monstrosity:
  name: {en: Cryxian Monstrosity, ja: クリクシアンモンストロシティ}
  harmless:
    en: It only says which battlegroup the model may join or lead.
    ja: どのバトルグループを組めるかを決めるだけです。

orgoth-monstrosity:
  name: {en: Orgoth Monstrosity, ja: オルゴスモンストロシティ}
  harmless:
    en: It only says which battlegroup the model may join or lead.
    ja: どのバトルグループを組めるかを決めるだけです。

ambush:
  name: {en: Ambush, ja: アンブッシュ}
  harmless:
    en: It only changes where or when the model is set up. Put it in the file once it is on the table.
    ja: 配置する場所や時期が変わるだけです。テーブルに出たらファイルに書きます。

extended-ambush:
  name: {en: Extended Ambush, ja: エクステンデッドアンブッシュ}
  harmless:
    en: It only changes where or when the model is set up. Put it in the file once it is on the table.
    ja: 配置する場所や時期が変わるだけです。テーブルに出たらファイルに書きます。

tunnel-ambush:
  name: {en: Tunnel Ambush, ja: トンネルアンブッシュ}
  harmless:
    en: It only changes where or when the model is set up. Put it in the file once it is on the table.
    ja: 配置する場所や時期が変わるだけです。テーブルに出たらファイルに書きます。

been-here-before:
  name: {en: Been Here Before, ja: ビーンヒアビフォア}
  harmless:
    en: It only changes where or when the model is set up. Put it in the file once it is on the table.
    ja: 配置する場所や時期が変わるだけです。テーブルに出たらファイルに書きます。

field-marshal-ambush-and-tunnel-ambush:
  name: {en: 'Field Marshal [Ambush and Tunnel Ambush]', ja: フィールドマーシャル［アンブッシュとトンネルアンブッシュ］}
  harmless:
    en: It only changes where or when the model is set up. Put it in the file once it is on the table.
    ja: 配置する場所や時期が変わるだけです。テーブルに出たらファイルに書きます。

distant-deployment-X:
  name: {en: 'Distant Deployment [{X}]', ja: 'ディスタントデプロイメント［{X}］'}
  harmless:
    en: It only changes where or when the model is set up. Put it in the file once it is on the table.
    ja: 配置する場所や時期が変わるだけです。テーブルに出たらファイルに書きます。

forward-deployment:
  name: {en: Forward Deployment, ja: フォワードデプロイメント}
  harmless:
    en: It only changes where or when the model is set up. Put it in the file once it is on the table.
    ja: 配置する場所や時期が変わるだけです。テーブルに出たらファイルに書きます。

created:
  name: {en: Created, ja: クリエイテッド}
  harmless:
    en: It only changes where or when the model is set up. Put it in the file once it is on the table.
    ja: 配置する場所や時期が変わるだけです。テーブルに出たらファイルに書きます。

unsummonable:
  name: {en: Unsummonable, ja: アンサモナブル}
  harmless:
    en: It only changes where or when the model is set up. Put it in the file once it is on the table.
    ja: 配置する場所や時期が変わるだけです。テーブルに出たらファイルに書きます。

phase-shift:
  name: {en: Phase Shift, ja: フェイズシフト}
  harmless:
    en: It only changes where or when the model is set up. Put it in the file once it is on the table.
    ja: 配置する場所や時期が変わるだけです。テーブルに出たらファイルに書きます。

trench-network:
  name: {en: Trench Network, ja: トレンチネットワーク}
  harmless:
    en: It only sets up terrain or tokens before the game. Write those in the file.
    ja: ゲーム開始前にテレインやトークンを用意するだけです。結果をファイルに書きます。

earthworks:
  name: {en: Earthworks, ja: アースワークス}
  harmless:
    en: It only sets up terrain or tokens before the game. Write those in the file.
    ja: ゲーム開始前にテレインやトークンを用意するだけです。結果をファイルに書きます。

well-of-souls:
  name: {en: Well of Souls, ja: ウェルオブソウルズ}
  harmless:
    en: It only sets up terrain or tokens before the game. Write those in the file.
    ja: ゲーム開始前にテレインやトークンを用意するだけです。結果をファイルに書きます。

deploying-defenses:
  name: {en: Deploying Defenses, ja: デプロイングディフェンシズ}
  harmless:
    en: It only sets up terrain or tokens before the game. Write those in the file.
    ja: ゲーム開始前にテレインやトークンを用意するだけです。結果をファイルに書きます。

heavy-weapon-hardpoint:
  name: {en: Heavy Weapon Hardpoint, ja: ヘビーウェポンハードポイント}
  harmless:
    en: It only sets up terrain or tokens before the game. Write those in the file.
    ja: ゲーム開始前にテレインやトークンを用意するだけです。結果をファイルに書きます。

resourceful:
  name: {en: Resourceful, ja: リソースフル}
  harmless:
    en: It only changes the cost of upkeep, which is the players' word (W9.6).
    ja: 維持コストが変わるだけです。維持はプレイヤーの申告に従います（W9.6）。

great-power:
  name: {en: Great Power, ja: グレートパワー}
  harmless:
    en: It only changes the cost of upkeep, which is the players' word (W9.6).
    ja: 維持コストが変わるだけです。維持はプレイヤーの申告に従います（W9.6）。

arcane-assist:
  name: {en: Arcane Assist, ja: アーケインアシスト}
  harmless:
    en: It only changes the cost of upkeep, which is the players' word (W9.6).
    ja: 維持コストが変わるだけです。維持はプレイヤーの申告に従います（W9.6）。

black-arts:
  name: {en: Black Arts, ja: ブラックアーツ}
  harmless:
    en: It only changes the cost of upkeep, which is the players' word (W9.6).
    ja: 維持コストが変わるだけです。維持はプレイヤーの申告に従います（W9.6）。

soul-tap:
  name: {en: Soul Tap, ja: ソウルタップ}
  harmless:
    en: It only changes the cost of upkeep, which is the players' word (W9.6).
    ja: 維持コストが変わるだけです。維持はプレイヤーの申告に従います（W9.6）。

grave-secrets:
  name: {en: Grave Secrets, ja: グレイブシークレッツ}
  harmless:
    en: It only changes the cost of upkeep, which is the players' word (W9.6).
    ja: 維持コストが変わるだけです。維持はプレイヤーの申告に従います（W9.6）。

blood-trade:
  name: {en: Blood Trade, ja: ブラッドトレード}
  harmless:
    en: It only changes the cost of upkeep, which is the players' word (W9.6).
    ja: 維持コストが変わるだけです。維持はプレイヤーの申告に従います（W9.6）。

fine-tuning:
  name: {en: Fine Tuning, ja: ファインチューニング}
  harmless:
    en: It only changes the cost of upkeep, which is the players' word (W9.6).
    ja: 維持コストが変わるだけです。維持はプレイヤーの申告に従います（W9.6）。

arcane-stasis:
  name: {en: Arcane Stasis, ja: アーケインステイシス}
  harmless:
    en: It only changes the cost of upkeep, which is the players' word (W9.6).
    ja: 維持コストが変わるだけです。維持はプレイヤーの申告に従います（W9.6）。

arcane-authority:
  name: {en: Arcane Authority, ja: アーケインオーソリティ}
  harmless:
    en: It only changes the cost of upkeep, which is the players' word (W9.6).
    ja: 維持コストが変わるだけです。維持はプレイヤーの申告に従います（W9.6）。

shortsighted:
  name: {en: Shortsighted, ja: ショートサイテッド}
  harmless:
    en: It only changes the cost of upkeep, which is the players' word (W9.6).
    ja: 維持コストが変わるだけです。維持はプレイヤーの申告に従います（W9.6）。

bond-issyria:
  name: {en: 'Bond [Issyria]', ja: ボンド［イシリア］}
  harmless:
    en: It only changes the cost of upkeep, which is the players' word (W9.6).
    ja: 維持コストが変わるだけです。維持はプレイヤーの申告に従います（W9.6）。

not-my-first-rodeo:
  name: {en: Not My First Rodeo, ja: ノットマイファーストロデオ}
  harmless:
    en: It only changes the cost of upkeep, which is the players' word (W9.6).
    ja: 維持コストが変わるだけです。維持はプレイヤーの申告に従います（W9.6）。

bullheaded:
  name: {en: Bullheaded, ja: ブルヘッデッド}
  harmless:
    en: It only concerns frenzy, and threshold checks are the players' word (W9.6).
    ja: フレンジーにだけ関わります。スレッショルドチェックはプレイヤーの申告に従います（W9.6）。

charmer:
  name: {en: Charmer, ja: チャーマー}
  harmless:
    en: It only concerns frenzy, and threshold checks are the players' word (W9.6).
    ja: フレンジーにだけ関わります。スレッショルドチェックはプレイヤーの申告に従います（W9.6）。

conditioned:
  name: {en: Conditioned, ja: コンディションド}
  harmless:
    en: It only concerns frenzy, and threshold checks are the players' word (W9.6).
    ja: フレンジーにだけ関わります。スレッショルドチェックはプレイヤーの申告に従います（W9.6）。

destructive-torpor:
  name: {en: Destructive Torpor, ja: デストラクティブトーパー}
  harmless:
    en: It only concerns frenzy, and threshold checks are the players' word (W9.6).
    ja: フレンジーにだけ関わります。スレッショルドチェックはプレイヤーの申告に従います（W9.6）。

home-back:
  name: {en: Home Back, ja: ホームバック}
  harmless:
    en: It only concerns frenzy, and threshold checks are the players' word (W9.6).
    ja: フレンジーにだけ関わります。スレッショルドチェックはプレイヤーの申告に従います（W9.6）。

rampant-fury:
  name: {en: Rampant Fury, ja: ランパントフューリー}
  harmless:
    en: It only concerns frenzy, and threshold checks are the players' word (W9.6).
    ja: フレンジーにだけ関わります。スレッショルドチェックはプレイヤーの申告に従います（W9.6）。

wild-communion:
  name: {en: Wild Communion, ja: ワイルドコミュニオン}
  harmless:
    en: It only concerns frenzy, and threshold checks are the players' word (W9.6).
    ja: フレンジーにだけ関わります。スレッショルドチェックはプレイヤーの申告に従います（W9.6）。

scroll-of-the-will-of-balasar:
  name: {en: Scroll of the Will of Balasar, ja: スクロールオブザウィルオブバラサー}
  harmless:
    en: It only concerns frenzy, and threshold checks are the players' word (W9.6).
    ja: フレンジーにだけ関わります。スレッショルドチェックはプレイヤーの申告に従います（W9.6）。

serenity:
  name: {en: Serenity, ja: セレニティ}
  harmless:
    en: It only moves fury between turns, and leeching is the players' word (W9.6).
    ja: ターンの合間にフューリーを動かすだけです。リーチはプレイヤーの申告に従います（W9.6）。

comfort-food:
  name: {en: Comfort Food, ja: コンフォートフード}
  harmless:
    en: It only moves fury between turns, and leeching is the players' word (W9.6).
    ja: ターンの合間にフューリーを動かすだけです。リーチはプレイヤーの申告に従います（W9.6）。

stews-on:
  name: {en: Stew's On, ja: シチューズオン}
  harmless:
    en: It only moves fury between turns, and leeching is the players' word (W9.6).
    ja: ターンの合間にフューリーを動かすだけです。リーチはプレイヤーの申告に従います（W9.6）。

tempered-rage:
  name: {en: Tempered Rage, ja: テンパードレイジ}
  harmless:
    en: It only moves fury between turns, and leeching is the players' word (W9.6).
    ja: ターンの合間にフューリーを動かすだけです。リーチはプレイヤーの申告に従います（W9.6）。

power-of-the-stones:
  name: {en: Power of the Stones, ja: パワーオブザストーンズ}
  harmless:
    en: It only moves fury between turns, and leeching is the players' word (W9.6).
    ja: ターンの合間にフューリーを動かすだけです。リーチはプレイヤーの申告に従います（W9.6）。

inconsequential:
  name: {en: Inconsequential, ja: インコンシクエンシャル}
  harmless:
    en: It only concerns scenario scoring.
    ja: シナリオの得点にだけ関わります。

corrupt-X:
  name: {en: 'Corrupt [{X}]', ja: 'コラプト［{X}］'}
  harmless:
    en: It only concerns scenario scoring.
    ja: シナリオの得点にだけ関わります。

arcana-infused:
  name: {en: Arcana Infused, ja: アルカナインフューズド}
  harmless:
    en: It only concerns command cards, which the players play.
    ja: コマンドカードにだけ関わります。カードはプレイヤーが処理します。

frago:
  name: {en: FRAGO, ja: フラゴ}
  harmless:
    en: It only concerns command cards, which the players play.
    ja: コマンドカードにだけ関わります。カードはプレイヤーが処理します。

reality-anchor:
  name: {en: Reality Anchor, ja: リアリティアンカー}
  harmless:
    en: It only concerns summoning, which the players record.
    ja: 召喚にだけ関わります。召喚はプレイヤーが記録します。

willing-vessel:
  name: {en: Willing Vessel, ja: ウィリングベッセル}
  harmless:
    en: It only concerns summoning, which the players record.
    ja: 召喚にだけ関わります。召喚はプレイヤーが記録します。

infernal-portal:
  name: {en: Infernal Portal, ja: インファーナルポータル}
  harmless:
    en: It only concerns summoning, which the players record.
    ja: 召喚にだけ関わります。召喚はプレイヤーが記録します。

maleficium:
  name: {en: Maleficium, ja: マレフィシウム}
  harmless:
    en: It only concerns summoning, which the players record.
    ja: 召喚にだけ関わります。召喚はプレイヤーが記録します。

soul-mastery:
  name: {en: Soul Mastery, ja: ソウルマスタリー}
  harmless:
    en: It is only a heading. The abilities under it do the work.
    ja: 見出しにすぎません。効果は、その下のアビリティにあります。

psycho-matrix:
  name: {en: Psycho Matrix, ja: サイコマトリクス}
  harmless:
    en: It is only a heading. The abilities under it do the work.
    ja: 見出しにすぎません。効果は、その下のアビリティにあります。

warcaster-benefits:
  name: {en: Warcaster Benefits, ja: ウォーキャスターベネフィッツ}
  harmless:
    en: It is only a heading. The abilities under it do the work.
    ja: 見出しにすぎません。効果は、その下のアビリティにあります。

mechanikally-adept:
  name: {en: Mechanikally Adept, ja: メカニカリーアデプト}
  harmless:
    en: Any friend can be repaired here, whatever its faction.
    ja: ここでは、ファクションを問わず味方をリペアできます。

hunters-reckoning:
  name: {en: Hunter's Reckoning, ja: ハンターズレコニング}
  harmless:
    en: It names a new prey, and the file says which model that is.
    ja: 新しいプレイを指定するだけです。どのモデルがプレイかはファイルで指定します。

shellfish-bullets:
  name: {en: Shellfish Bullets, ja: シェルフィッシュバレッツ}
  harmless:
    en: It only bears on scenario scoring.
    ja: シナリオの得点にしか関係しません。

scroll-bearer:
  name: {en: Scroll Bearer, ja: スクロールベアラー}
  harmless:
    en: 'It is a heading: each scroll is an ability of its own.'
    ja: 見出しです。スクロールはそれぞれ別のアビリティです。
