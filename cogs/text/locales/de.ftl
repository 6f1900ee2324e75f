### German, written by a language model and not checked by a native speaker. en.ftl is the source.

## Small words

language-name = Deutsch
name-forgotten = Unbekannt
name-computer = Ein Computer
level-easy = Leicht
level-normal = Normal
level-expert = Experte
unrated = ohne Wertung
switch =
    { $name }: { $on ->
        [1] an
       *[0] aus
    }

## Commands and options: at most 100 characters each

command-hand = Zeigt nur dir deine Hand
command-games = Deine Partien und freie Plätze auf diesem Server
command-table = Den Tisch in diesem Kanal verwalten
command-table-show = Holt den Tisch ans Ende des Kanals
command-table-leave = Gib deinen Platz auf; ein Computer spielt weiter
command-table-kick = Entfernt jemanden vom Tisch (Spielleitung oder „Nachrichten verwalten“)
command-table-end = Bricht das Spiel ab oder beendet es früher (Spielleitung oder „Nachrichten verwalten“)
command-help = In einer Minute mitspielen
command-rules = Die Regeln eines Spiels, mit Beispielzug
command-leaderboard = Die Besten auf diesem Server
command-stats = Partien, Siege und Wertung einer Person
command-history = Die letzten Partien, zum Nachspielen oder Herunterladen
command-preferences = Hand per Direktnachricht, Erinnerungen, Einladungen und Bilder
command-settings = Sprache, Bedenkzeit, Kanäle, Threads und Saisons („Server verwalten“)
command-forget-me = Löscht deine ID und deinen Namen aus allem, was dieser Bot speichert
option-stats-player = Wessen Statistik (Standard: deine)
option-history-player = Nur die Partien dieser Person
option-computers = Wie viele Computer mitspielen
option-level = Wie stark die Computer spielen (Standard: normal)
option-timer = Sekunden pro Zug, von 15 bis 86400 (24 Stunden)
option-rated = False macht ein Freundschaftsspiel ohne Wertung
option-private = True spielt allein gegen Computer, nur für dich sichtbar und ohne Uhr
option-kick-player = Wer den Platz verliert
option-game = Welches Spiel
option-period = Gesamt, dieser Monat oder diese Woche

## Buttons

button-join = Mitspielen
button-invite = Einladen
button-tell-me = Ruf mich zu Partien
button-stop-telling = Nicht mehr rufen
button-no-invitations = Keine Einladungen
button-quiet = Nicht um diese Zeit
button-any-hour = Zu jeder Zeit pingen
button-avoid = { $name } meiden
button-preferences = Einstellungen
button-undo = Rückgängig
button-open-mine = Eigene eröffnen
button-compare = Vergleichen
button-return = Rückrunde
button-leave = Gehen
button-start = Start
button-add-computer = Computer dazu
button-remove-computer = Computer weg
button-hand = Meine Hand
button-options = Optionen
button-table-rules = Regeln
button-story = Verlauf
button-move-down = Nach unten
button-take-seat = Platz nehmen
button-switch-team = Team wechseln
button-shorten = Kürzen
button-new-thread = Neuer Tisch im Thread
button-resume = Weiter mit { $number }
button-my-games = Meine Partien
button-private-games = Meine privaten Partien
button-confirm-discard = Bestätigen: verwerfen
button-hint = Tipp
button-try-again = Neu versuchen
button-practice = Üben: { $game }
button-more-options = Alle Optionen
button-play-game = Spielen: { $game }
button-set-up = Einrichten
button-practise = Üben
button-help = Hilfe
button-todays-deal = Tagesrunde
button-alone = Allein
button-with-friends = Mit anderen
button-daily-board = Tagestabelle
button-settings = Alle Einstellungen
button-back-again = Bin zurück
button-rematch = Revanche
button-review = Analyse
button-previous = Zurück
button-next = Weiter
button-chart = Wertungskurve: { $game }
button-download = Protokoll herunterladen
button-all-games = Alle Partien
button-cancel = Abbrechen
button-share = Teilen
button-confirm-replace = Bestätigen: neu eröffnen
button-confirm-kick = Bestätigen: entfernen
button-confirm-end =
    Bestätigen: aufgeben, { $together ->
        [1] Niederlage
       *[0] letzter Platz
    }
button-finish = Hier Schluss machen
button-agree = Einverstanden
button-play-on = Weiterspielen
button-void = Annullieren …
button-confirm-void = Bestätigen: annullieren
button-new-season = Neue Saison …
button-start-season = Bestätigen: Saison { $season } starten
button-forget = Bestätigen: Vergiss mich
button-read-on = Weiter: { $page }

## Lobby, table and hand

lobby-timer = { $time } pro Zug
lobby-seats = **Plätze: { $taken } von { $seats }**
lobby-host = Spielleitung
lobby-free = *frei*
lobby-team = - Team { $team }: { $names }
lobby-length = -# ⏱️ Dauer: etwa { $time }
lobby-own-length = ⏱️ Etwa { $time }
lobby-length-by-visits = -# ⏱️ Etwa { $time }, wenn alle viermal am Tag hereinschauen
lobby-length-at-most = -# ⏱️ Kann { $time } dauern, mit Pausen länger
lobby-too-long = ⚠️ Das kann **{ $time }** dauern, selbst wenn alle viermal am Tag hereinschauen.
options-title = ### Optionen
options-too-many = Das geht mit höchstens { $seats } Personen, und es sitzen mehr am Tisch.
options-as-set = Wie im Befehl angegeben
options-more = Mehr…
options-level = Computer: { $level }
options-rated = Gewertet
options-friendly = Freundschaftsspiel
thread-name = { $game } · Tisch { $number }
lobby-rated = 📈 Gewertet
lobby-friendly = Freundschaftsspiel
lobby-unrated = Gewertet ab zwei Personen
lobby-closes = -# { $start } Schließt { $due }.
lobby-host-starts =
    Die Spielleitung startet{ $people ->
        [one] .
       *[other] , ab { $time } auch alle am Tisch.
    }
lobby-starts-with = Es geht los, sobald { $people } Personen da sind.
lobby-guests = Hier ohne Wertung
options-host-starts = Startet, wenn du Start tippst
options-starts-with = Startet von selbst mit { $people } Personen
options-started = Es sind genug Leute da, also hat die Partie begonnen.
pace-quick = Flott: { $timer }
pace-usual = Normal: { $timer }
pace-relaxed = Gemütlich: { $timer }
pace-over-days = Über Tage: { $timer }
pace-no-hurry = Ohne Eile: { $timer }
seated-there = Du hast einen Platz: { $link }
posted = Es folgt unten, für alle.
table-may-lag = -# Diese Nachricht kann hier veralten. **Meine Hand** aktualisiert sie.
lobby-starts-for = Es geht los mit { $names }, oder wenn die Spielleitung startet.
opened-in-thread = 🧵 **{ $game }:** { $thread }
no-thread = Ich konnte hier keinen Thread erstellen, darum steht der Tisch im Kanal.
channel-busy-no-thread =
    Ich konnte gerade keinen Thread erstellen, und in diesem Kanal steht schon ein Tisch: { $link } Spiel dort mit, versuch es in ein paar Minuten noch einmal, oder eröffne deinen in einem anderen Kanal.
    { $terms }
table-waiting = ⏳ Wir warten auf { $names } · Zeit läuft { $due } ab
table-called = -# 📣 Noch nicht zurück: { $names }. Wer nicht wiederkommt, ist entschuldigt.
table-thinking = ⏳ Die Computer spielen …
table-time-up = -# Die Partie endet { $due }.
table-moved = Der Tisch steht jetzt weiter unten: { $link }
table-posted = Hier ist der Tisch: { $link }
table-timed-out = ⏰ Die Zeit für { $names } ist abgelaufen.
table-went-away =
    💤 { $names } { $count ->
        [one] ist
       *[other] sind
    } abwesend. Ein Computer springt ein, bis **Bin zurück** getippt wird.
table-gone =
    🚪 { $names } { $count ->
        [one] ist
       *[other] sind
    } gegangen. Ein Computer spielt weiter.
table-kicked =
    🚪 { $names } { $count ->
        [one] wurde
       *[other] wurden
    } vom Tisch entfernt. Ein Computer spielt weiter.
table-plays-on =
    ▶️ { $names } { $count ->
        [one] will
       *[other] wollen
    } weiterspielen.
table-back =
    👋 { $names } { $count ->
        [one] ist
       *[other] sind
    } zurück.
table-called-back = 📣 Der Computer spielt nicht mehr für { $names }.
table-sat-down =
    🪑 { $names } { $count ->
        [one] hat
       *[other] haben
    } Platz genommen.
table-new-host = 👑 Die Spielleitung ging an { $names }.
hand-moved = Diese Hand ist umgezogen.
story-empty = Noch ist nichts passiert.
closed-superseded = Ein anderer Tisch hat diese Lobby abgelöst.
finish-vote = 🏳️ **Hier Schluss machen?** { $finish } Noch nicht zugestimmt: { $names }.
finish-now = Dann entscheidet der jetzige Stand.
hand-where = -# Am Tisch in { $channel }
hand-deadline =
    { $spoken ->
        [1] Deine Zeit endet { $due }.
       *[0] ⏳ { $due }
    }
news-more = -# { $count } weitere unter **Verlauf**
hand-hint-costs = -# Eine Partie mit Tipp bringt keinen Erfolg ein.
hand-daily-counts = -# Die Tagesrunde vom { $date }: Dieser eine Versuch zählt.
hand-challenge-counts = -# Eine Herausforderung: Dieser eine Versuch zählt, wenn er fertig ist, bevor die Wertung { $due } schließt.
hand-deal-closed = -# Die Wertung der Herausforderung ist geschlossen, dieser Versuch zählt dort nicht mehr.
hand-new-terms = ⚠️ Die Bedingungen haben sich geändert, seit du dich gesetzt hast. Die Partie zählt für dich ab deinem ersten Zug.
hand-not-begun = -# Du hast noch nicht gezogen, darum zählt diese Partie bisher nicht für dich.
hand-away = 💤 Du bist abwesend, ein Computer spielt für dich.
hand-played-for = -# Über ein Drittel deiner Züge verstrich, bevor du davon wusstest. Gleicht sich das nicht aus, gibt es für dich weder Sieg noch Niederlage.
hand-called = -# 📣 Die Partie läuft. Ab deinem nächsten Tippen zählt sie für dich.
hand-attendance =
    -# ⏰ Du hast { $missed } von { $turns } { $turns ->
        [one] Zug
       *[other] Zügen
    } verpasst. Mehr als ein Drittel zählt am Ende als Aufgabe.
hand-came-late =
    -# 🪑 Du bist später dazugekommen, deshalb { $together ->
        [1] zählt ein Sieg nicht für deine Statistik.
       *[0] wird diese Partie für dich nicht gewertet.
    }
hand-counts-last =
    -# Du hast jemanden aus dem Spiel { $together ->
        [1] entfernt, deshalb zählt die Partie für dich als Niederlage.
       *[0] entfernt und landest auf dem letzten Platz.
    }
paused-private = ⏸️ Dieses Spiel wurde für dich aufgehoben. Es ist jetzt privat und läuft ohne Uhr.
hand-gone = Du hast in diesem Spiel keinen Platz mehr.
paused-away = ⏸️ **Pause:** Alle sind abwesend. Mit **Bin zurück** geht es weiter, sonst endet das Spiel { $due }.
paused-unanswered = ⏸️ **Pause:** Von den Mitspielenden ist noch niemand gekommen. Tippe auf **Bin zurück**, um weiterzuspielen. Sonst schließt die Partie spätestens { $due }, ohne Nachteil für sie.
paused-access = ⏸️ **Pause:** Ich darf in diesem Kanal nicht schreiben. Es geht weiter, sobald mir die Moderation wieder Zugang gibt. Sonst endet die Partie { $due }, und niemand verliert dadurch.
paused-deleted = ⏸️ **Pausiert:** Die Nachricht dieses Tisches wird immer wieder gelöscht. Bitte die Moderation, das abzustellen, und tippe dann auf **Bin zurück**. Sonst schließt die Partie { $due }.
paused-briefly = ⏸️ **Pausiert:** Alle sind abwesend. Tippe auf **Bin zurück**, sonst spielen Computer die Partie { $due } zu Ende.
closed-idle = Diese Lobby ist geschlossen, weil niemand gestartet hat. { $command } eröffnet eine neue.
closed-empty = Alle sind gegangen, der Tisch ist geschlossen. { $command } eröffnet einen neuen.
closed-ended = Dieser Tisch wurde vorzeitig beendet und zählt nicht. { $command } eröffnet einen neuen.
closed-abandoned = Niemand kam zurück, darum wurde diese Partie ohne Wertung geschlossen. { $command } eröffnet eine neue.
closed-replaced = Dieses pausierte Spiel hat einem neuen Platz gemacht und zählt nicht.
closed-kept = Dieses pausierte Spiel hat einem neuen Platz gemacht. Es bleibt { $days } Tage aufgehoben: Mit `/hand` geht es weiter.
closed-vanished = Dieser Tisch endet ohne Wertung, weil ich seinen Kanal verloren habe. { $command } eröffnet einen neuen.
closed-private = Diese private Partie wurde verworfen oder blieb liegen und hat kein Ergebnis.
closed-tournament = Dieser Tisch wurde abgesagt. Wird er neu gegeben, wirst du gerufen.
final-title = { $game } · Endstand
final-evening = 🌙 Siege bisher: { $wins }
final-run = 🔥 { $name } gewinnt zum { $wins }. Mal in Folge.
final-team-dropped-out = Für das Team gibt es keinen Sieg.
final-team-stopped = Die Partie wurde vorzeitig beendet. Das Team hat weder gewonnen noch verloren.
final-team-exit-left =
    -# 🚪 { $names } { $count ->
        [one] ist
       *[other] sind
    } gegangen, das zählt als Niederlage.
final-team-exit-absent =
    -# 🚪 { $names } { $count ->
        [one] war
       *[other] waren
    } zu lange abwesend, das zählt als Niederlage.
final-team-exit-ended =
    -# 🚪 { $names } { $count ->
        [one] hat
       *[other] haben
    } das Spiel abgebrochen, das zählt als Niederlage.
final-team-exit-kicker =
    -# 🚪 { $names } { $count ->
        [one] hat
       *[other] haben
    } jemanden entfernt, das zählt als Niederlage.
final-team-exit-kicked =
    -# { $names } { $count ->
        [one] wurde
       *[other] wurden
    } entfernt: weder Sieg noch Niederlage.
final-team-exit-excused =
    -# 💤 { $names } { $count ->
        [one] hat
       *[other] haben
    } zu wenige Züge gespielt: weder Sieg noch Niederlage.
final-team-exit-prevented =
    -# 💤 { $names } { $count ->
        [one] konnte
       *[other] konnten
    } nicht mitspielen, also zählt die Partie für sie nicht.
final-team-exit-unplayed =
    -# 💤 { $names } { $count ->
        [one] hat nie gezogen und bleibt
       *[other] haben nie gezogen und bleiben
    } ohne Ergebnis.
final-team-latecomers =
    -# 🪑 { $names } { $count ->
        [one] kam
       *[other] kamen
    } später: weder Sieg noch Niederlage.
final-team-line = Das Team ({ $names }) kommt auf { $score }.
final-winners =
    { $count ->
        [0] Niemand gewinnt.
        [one] 🏆 **{ $names }** gewinnt!
       *[other] 🏆 **{ $names }** teilen sich den Sieg!
    }
final-line = { $medal } { $place }. **{ $name }**{ $mark } · { $score }
final-line-unplaced = 💤 **{ $name }**
final-line-unopposed = ▫️ **{ $name }** · { $score }
final-team-wins = 🏆 **{ $names }** gewinnen als Team!
final-unrated = -# Diese Partie hat keine Wertung verändert.
final-ending-agreed = -# Einvernehmlich früher beendet.
final-ending-cut = -# Abgebrochen: Wer geblieben ist, verliert keine Wertung.
final-ending-abandoned = -# Niemand kam zurück, darum endete die Partie hier.
final-exit-left =
    -# 🚪 { $names } { $count ->
        [one] ist
       *[other] sind
    } gegangen: letzter Platz.
final-exit-absent =
    -# 🚪 { $names } { $count ->
        [one] war
       *[other] waren
    } zu lange abwesend, das zählt als Aufgabe.
final-exit-ended =
    -# 🚪 { $names } { $count ->
        [one] hat
       *[other] haben
    } das Spiel abgebrochen: letzter Platz.
final-exit-kicker =
    -# 🚪 { $names } { $count ->
        [one] hat
       *[other] haben
    } jemanden entfernt: letzter Platz.
final-exit-kicked =
    -# { $names } { $count ->
        [one] wurde
       *[other] wurden
    } entfernt, ohne Verlust an Wertung.
final-exit-excused =
    -# 💤 { $names } { $count ->
        [one] hat
       *[other] haben
    } zu wenige Züge gespielt: weder Sieg noch Niederlage.
final-exit-prevented =
    -# 💤 { $names } { $count ->
        [one] konnte
       *[other] konnten
    } nicht genug mitspielen, also gibt es weder Sieg noch Niederlage.
final-exit-unplayed =
    -# 💤 { $names } { $count ->
        [one] hat nie gezogen und bleibt
       *[other] haben nie gezogen und bleiben
    } ohne Ergebnis.
final-exit-unopposed =
    -# { $names } { $count ->
        [one] hatte
       *[other] hatten
    } keine Gegner, also gibt es weder Sieg noch Niederlage.
final-latecomers =
    -# 🪑 { $names } { $count ->
        [one] kam später und wird
       *[other] kamen später und werden
    } nicht gewertet.{ $replacing ->
        [1] { " " }Ein verlassener Platz bleibt hinter den anderen.
       *[0] { "" }
    }
replay-unfinished = Das Protokoll endet vor dem Spielende.
left-game =
    Du bist gegangen. Ein Computer übernimmt, und { $together ->
        [1] die Partie zählt für dich als Niederlage.
       *[0] du landest auf dem letzten Platz.
    }
left-table = Du hast den Tisch verlassen.
resigned =
    Du hast aufgegeben. Die Partie ist zu Ende, und { $together ->
        [1] sie zählt für dich als Niederlage.
       *[0] du landest auf dem letzten Platz.
    }
kicked = { $name } sitzt nicht mehr am Tisch.
ended = Der Tisch ist geschlossen, ohne Ergebnis.
ended-with-result = Das Spiel ist beendet. Der Tisch zeigt das Ergebnis.
cancelled = Es wurde nichts geändert.
kick-confirm =
    { "**" }{ $name } mitten im Spiel entfernen?** { $together ->
        [1] Für die Person zählt die Partie dann nicht,
       *[0] Das kostet die Person keine Wertung,
    } und sie kann nicht zurück. { $playing ->
        [1] { $together ->
            [1] **Für dich zählt es als Niederlage**,
           *[0] **Du landest auf dem letzten Platz**,
        } egal wer gewinnt. Wer moderiert und nicht mitspielt, darf es ohne Folgen.
        [price] { "" }
       *[0] Für dich hat es keine Folgen.
    }
end-confirm =
    { "**" }Andere spielen noch, deshalb lässt sich das Spiel nicht einfach absagen.**
    { $offered ->
        [1] - **Hier Schluss machen** braucht die Zustimmung aller Anwesenden und wird normal gewertet. { $finish }
       *[0] { "" }
    }
    - Gibst du jetzt auf, { $together ->
        [1] zählt das nur für dich als Niederlage.
       *[0] landest du auf dem letzten Platz, und sonst verliert niemand Wertung.
    }
end-confirm-alone =
    { "**" }Diese Partie beenden?** Die ersten drei Züge sind vorbei. Du gibst also { $together ->
        [1] auf, und das zählt als Niederlage.
       *[0] auf und landest auf dem letzten Platz.
    }
finish-proposed = Die anderen werden am Tisch und in ihrer Hand gefragt. Bis dahin geht das Spiel weiter.
replace-paused =
    { "**" }Ein pausiertes Spiel belegt diesen Kanal:** { $link }
    Wenn du deins eröffnest, ist es endgültig vorbei.
replace-lobby =
    { "**" }Hier wartet eine Lobby für { $game },** mit { $names }.
    Eröffnest du deine, schließt die wartende, und ihre Einladungen verfallen.
replace-solo =
    { "**" }Das pausierte Spiel einer Person belegt diesen Kanal:** { $link }
    Wenn du deins eröffnest, bleibt es ihr als privates Spiel erhalten.
replace-own =
    { "**" }Deine eigene pausierte Partie belegt diesen Kanal:** { $link }
    Eine neue beendet sie, und { $together ->
        [1] **sie zählt für dich als Niederlage**.
       *[0] **du landest darin auf dem letzten Platz**.
    }
replace-forgotten = Diese Frage ist nicht mehr aktuell. Gib den Befehl des Spiels noch einmal ein.
nudge =
    Deine Partie { $game } wartet auf dich.
    -# Die Zeit läuft { $due } ab. { $link }
nudge-last =
    Letzter Aufruf: Deine Partie { $game } braucht noch deinen Zug.
    -# Deine Zeit endet { $due }, dann wird für dich gezogen. { $link }
nudge-host =
    Deine Lobby für { $game } { $full ->
        [1] ist voll
       *[0] hat genug Leute für den Start
    }.
    -# { $link }
call-game-is-on =
    Die Partie { $game } läuft. **Meine Hand** führt ins Spiel.
    -# Bis dahin zählen verpasste Züge nicht als Fehlen.
call-invited =
    { $name } lädt ein: { $game }
    { $terms }
call-wish =
    { $name } sucht Mitspielende für { $game }
    { $terms }
call-rematch =
    { $name } möchte eine Revanche in { $game }
    { $terms }
call-missing = Deine Partie { $game } läuft, und du fehlst. Tippe auf **Meine Hand**, um zu spielen.
call-guest-turn = Deine Partie { $game } wartet auf dich.
call-challenge = { $name } fordert zur Rückrunde in 6 nimmt!
invite-whom = Wen lädst du ein? Sie bekommen hier einen Ping mit einem Knopf zum Mitspielen.
invite-menu = Freunde auswählen
invite-called =
    ✅ Eingeladen: { $names }
    -# Die freien Plätze gehen zuerst an Eingeladene ({ $time }).
invite-seated = Schon am Tisch: { $names }
invite-earlier = Schon in diese Lobby gerufen: { $names }
invite-outside = Nicht eingeladen: { $names }. Ich rufe nur Menschen, die diesen Kanal sehen können.
invite-shut-out = Nicht eingeladen: { $names }. Dieser Server lässt sie hier gerade nicht mitspielen.
invite-kicked = Nicht eingeladen, weil von diesem Tisch entfernt: { $names }
invite-too-late = Nicht eingeladen, weil die Lobby vorbei ist: { $names }
invite-delayed = Discord hat den Ping für { $names } noch nicht angenommen. Ich versuche es weiter.
invite-refused = Nicht eingeladen: { $names }. Discord hat meinen Ping in diesem Kanal abgelehnt.
invite-spared = Nicht eingeladen: { $names }. Alle bestimmen selbst, wann ich sie pinge, und wer kürzlich Einladungen nicht beantwortet hat, bleibt verschont.
declined = Notiert. Diese Lobby wartet nicht auf dich.
join-terms = ### Zu diesen Bedingungen mitspielen?
own-lobby-waits = Deine eigene Lobby wartet noch auf Mitspielende: { $link } Spiel dort oder verlasse sie, und eröffne dann eine neue.
avoided = Du meidest { $name }. Die Person kann dich weder einladen noch rufen noch an einem Tisch sitzen, den du leitest, und erfährt nicht, warum.
avoid-self = Das bist du selbst.
avoid-too-many = Du meidest { $limit } Personen, mehr geht nicht.
quiet-hours = 🌙 Ich pinge dich nie { $hours }, auch nicht für einen Zug oder ein Turnier.
wish-without-pings = Dein Wunsch ist notiert, aber du hast alle Pings ausgeschaltet, darum kann ich dich nicht rufen.
invite-failed = Discord hat nicht geantwortet, also wurde niemand eingeladen. Versuch es noch einmal.
invitations-off = Über mich kann dich niemand mehr einladen.
wish-on =
    🔔 Ich pinge dich, wenn eine Lobby auf diesem Server Mitspielende sucht, höchstens { $calls }-mal am Tag.
    -# Kommst du { $unanswered }-mal in Folge nicht, höre ich auf.
wish-off = 🔕 Ich rufe dich auf diesem Server nicht zu Partien.
games-title = ### Deine Partien
games-open = ### Offen für dich
games-none = Du hast keine offene Partie. `/help` zeigt dir, wie es losgeht.
games-private = privat
games-practice = Übung
games-daily = Tagesrunde
games-challenge = Herausforderung
rival-lobbies = ### Andere warten schon auf Mitspielende
offer-lobby =
    { "**" }{ $game }** · { $link }
    -# { $names }
    { $terms }
offer-challenge =
    { "**" }Herausforderung von { $name }** · { $link }
    -# Bisher dabei: { $players } · endet { $due }
games-seats =
    { $seats } { $seats ->
        [one] Platz
       *[other] Plätze
    }
games-yours = ⏳ **Du bist dran.** Die Zeit endet { $due }.
games-theirs = Die anderen sind dran
games-lobby = In der Lobby
games-paused = Pausiert. Sie schließt { $due }.
games-kept = Ohne Uhr. Passiert nichts, schließt sie { $due }.
games-more = -# Und { $count } weitere
games-discard = Eine private Partie verwerfen
discard-confirm =
    { "**" }Diese private Partie verwerfen?** { $free ->
        [1] Sie endet ohne Ergebnis.
       *[0] Die ersten drei Züge sind vorbei, darum zählt sie als verloren.
    }
discarded =
    { $free ->
        [1] Die Partie ist verworfen, ohne Ergebnis.
       *[0] Die Partie ist verworfen und zählt als verloren.
    }
private-too-many = Du hast { $limit } private Partien, mehr geht nicht. Beende oder verwirf eine.
private-no-clock = Eine private Partie hat keine Uhr und geht darum nicht auf Zeit. Wähle ein anderes Ende.
dm-closed = Ich kann dir keine Direktnachrichten schicken, deshalb bleibt deine Hand in diesem Spiel hier.

## Why not

server-only = Dafür braucht es andere, auf einem Server oder in einem Gruppenchat. Hier kannst du allein spielen: `/help` erklärt, wie.
guest-hidden = Andere würden das hier nicht sehen. Die Moderation kann dir **Externe Apps verwenden** und **Nachrichten senden** erlauben oder mich zum Server hinzufügen.
blocked-by-automod = Der AutoMod dieses Servers hat meine Nachricht abgelehnt, darum wurde nichts gepostet. Vielleicht stört ihn ein Name. Die Moderation weiß mehr.
no-table = In diesem Kanal steht kein Tisch. Eröffne einen mit { $commands }.
no-table-but-others = In diesem Kanal hast du keinen Tisch. **Meine Partien** zeigt deine anderen und verwirft private.
table-over = Dieses Spiel ist vorbei.
channel-busy =
    In diesem Kanal steht schon ein Tisch: { $link } Spiel dort mit, oder eröffne deinen in einem anderen Kanal oder Thread.
    { $terms }
gate-outside = Das ist in einem Kanal, den du nicht sehen kannst.
gate-shut-out = Dieser Server lässt dich in dem Kanal gerade nicht mitspielen. Die Moderation kann dir sagen, warum.
gate-may-not-post = Du darfst in diesem Kanal nicht schreiben, darum poste ich hier nicht für dich.
gate-avoided = An diesem Tisch ist kein Platz für dich. Du kannst in einem anderen Kanal einen eigenen eröffnen.
channel-not-allowed = Auf diesem Server wird in { $channels } gespielt.
cannot-post = Ich darf in diesem Kanal nicht schreiben: Bitte die Moderation, mir hier **Kanal anzeigen** und **Nachrichten senden** zu erlauben, oder nimm einen anderen Kanal.
cannot-post-thread = Ich darf in diesem Thread nicht schreiben: Bitte die Moderation, mir hier **Kanal anzeigen** und **Nachrichten in Threads senden** zu erlauben, oder nimm einen anderen Kanal.
cannot-post-voice = Ich darf im Chat dieses Sprachkanals nicht schreiben: Bitte die Moderation, mir hier **Verbinden** zu erlauben, oder nimm einen anderen Kanal.
not-in-thread = Ich bin nicht in diesem privaten Thread. Erwähne { $bot } hier und versuch es dann noch einmal.
not-a-member = Für einen Tisch muss ich Mitglied dieses Servers sein. Wer ihn verwaltet, kann mich einladen: <{ $link }>
message-gone = Diese Nachricht wurde gerade ersetzt, aber deine Eingabe zählt. `/hand` zeigt deine Hand.
file-refused = Discord nimmt hier gerade keine Dateien an. Versuch es später noch einmal.
store-damaged = Das ging nicht, weil die Datenbank des Bots beschädigt ist. Sag der Person Bescheid, die den Bot betreibt: Sie muss eine Sicherung einspielen.
thread-locked = Dieser Thread ist gesperrt: Bitte die Moderation, ihn zu entsperren, oder nimm einen anderen Kanal.
too-many-tables = Auf diesem Server sind { $limit } Tische offen, mehr geht nicht. Beendet erst einen.
too-many-guest-tables = Du leitest { $limit } Tische außerhalb meiner Server, mehr geht nicht. Beende zuerst einen.
overloaded = Gerade laufen so viele Partien, dass ich keine weitere öffnen kann. Versuch es bitte in ein paar Minuten noch einmal.
too-many-at-once = Ich arbeite noch an { $limit } deiner Eingaben. Warte einen Moment und versuch es dann noch einmal.
too-fast = Das waren mehr als { $limit } Eingaben in einer Minute. Warte eine Minute und versuch es dann noch einmal.
options-invalid = Diese Optionen passen nicht zusammen. Lass welche weg und versuch es noch einmal.
options-fixed = Diese Variante hat ihre eigene Länge. Lass `rounds` und `target` weg.
not-in-lobby = Du hast keinen Platz an diesem Tisch. Mit **Mitspielen** bekommst du einen.
not-seated = Du spielst in dieser Partie nicht mit. Solange ein Platz frei ist, bietet der Tisch **Platz nehmen** an.
not-started = Die Partie hat noch nicht begonnen. Deine Hand bekommst du beim Start.
already-seated = Du hast schon einen Platz. Deine Hand bekommst du beim Start.
already-started = Das Spiel läuft schon. Wer mitspielt, tippt auf **Meine Hand** oder gibt den Platz mit `/table leave` auf.
lobby-full = Alle { $seats } Plätze sind besetzt. Eröffne einen weiteren Tisch in einem anderen Kanal oder Thread.
seats-kept = Die freien Plätze sind für Eingeladene reserviert. Kommen sie nicht, wird { $due } einer frei.
too-many-computers = Dieses Spiel hat { $seats } Plätze, neben dir passen also höchstens { $computers } Computer.
too-few = Dieses Spiel braucht mindestens { $seats } Plätze. Warte auf Mitspielende oder tippe auf **Computer dazu**.
no-computer = An diesem Tisch sitzt kein Computer.
host-only = Das kann nur die Spielleitung. In der Lobby steht, wer das ist.
host-first = Das kann gerade nur die Spielleitung. Bleibt sie weg, versuch es { $due } noch einmal.
moderator-only = Ein Turniertisch hat keine Spielleitung. Das können nur Mitglieder, die Nachrichten verwalten dürfen.
no-way-out = Das geht in dieser Partie nicht; sie läuft weiter.
host-or-moderator-only = Das können nur die Spielleitung und Mitglieder, die Nachrichten verwalten dürfen.
kick-not-seated = Dieses Mitglied sitzt nicht an diesem Tisch.
kick-has-moved = Die Person hat gerade gezogen, darum wurde nichts geändert. Versuch es noch einmal, wenn du sie trotzdem entfernen willst.
was-kicked = Du wurdest von diesem Tisch entfernt und kannst nicht zurück.
already-playing = Du spielst schon mit. Tippe auf **Meine Hand**.
left-for-good = Du hast diese Partie verlassen und kannst nicht zurück.
no-open-seat = Kein Platz ist frei.
no-teams = Dieser Tisch spielt ohne Teams.
table-elsewhere = Du spielst hier: { $links }
finish-agreed-already = Der Tisch hat sich schon auf das Ende geeinigt.
finish-not-proposed = Gerade will niemand Schluss machen.
rematch-outsider = Die Revanche ist für alle, die mitgespielt haben. { $command } eröffnet dein eigenes Spiel.
move-too-late = Das Spiel war schon weiter, es wurde nichts gespielt.
move-not-yours = Dieser Zug steht dir gerade nicht zu, es wurde nichts gespielt.
move-repeated = Das hast du schon gewählt. Es bleibt dabei.
button-unknown = Diesen Knopf kenne ich nicht, es ist nichts passiert. `/table show` zeigt den aktuellen Tisch.
command-outdated = Dieser Befehl hat sich geändert. Starte Discord neu und versuch es noch einmal.
busy = Ich bin gerade mit anderen Partien beschäftigt. Versuch es in ein paar Sekunden noch einmal.
restarting = Ich starte gerade neu, es ist nichts passiert. Dein Spiel ist sicher: Versuch es gleich noch einmal.
store-full = Das wurde nicht gespeichert, weil die Festplatte des Bots voll ist. Nichts ist verloren: Sag der Person Bescheid, die den Bot betreibt, und versuch es wieder, sobald Platz ist.
store-locked = Das wurde nicht gespeichert, weil ein anderes Programm die Datenbank des Bots sperrt. Nichts ist verloren: Versuch es gleich noch einmal.
store-other = Das wurde nicht gespeichert, weil die Datenbank des Bots einen Fehler meldet. Nichts ist verloren: Versuch es noch einmal, und sag sonst der Person Bescheid, die den Bot betreibt.
unexpected = Bei mir ist etwas schiefgegangen. Dein Spiel ist gespeichert: Versuch es noch einmal, und sag sonst der Person Bescheid, die den Bot betreibt.

## Help

help-top =
    ### Hornochse
    Spiele **6 nimmt!** und **Nichts als Ärger** per Knopfdruck. Nur du siehst deine Karten.
application-description = 6 nimmt! und Nichts als Ärger für den Spieleabend, miteinander oder gegen Computer. Tippe /help, um zu spielen.
greeting =
    ## 🐮 Hallo!
    Bei mir gibt es **6 nimmt!** und **Nichts als Ärger**, das Laufspiel mit Aktionskarten. Ihr spielt per Knopfdruck, miteinander oder gegen Computer.
    -# `/help` führt jederzeit zum Spiel. **Einrichten** ist für Admins und kann warten.
help-pointer = Ich lese den Chat nicht mit, aber `/help` startet eine Partie.
host-fault = ⚠️ Hornochse ist auf einen eigenen Fehler gestoßen und läuft weiter. Passiert es wieder, aktualisiere den Bot, oder melde dies dort, woher du ihn hast:
host-refused = ⚠️ Discord hat etwas abgelehnt, das Hornochse zeigen wollte. Passiert es wieder, aktualisiere den Bot, oder melde dies dort, woher du ihn hast:
host-second-copy = ⚠️ Mit diesem Token läuft offenbar ein zweites Hornochse, und die beiden stören einander. Beende eines. Kennst du kein anderes, setze den Token zurück und tippe im Ordner des Bots `./run setup`.
host-set-aside = ⚠️ Hornochse konnte eine gespeicherte Partie oder Veranstaltung nicht lesen und hat sie beiseitegelegt. Alle anderen laufen weiter. Du musst nichts tun, aber melde dies bitte dort, woher du den Bot hast:
host-disk = ⚠️ Hornochse kann nicht speichern, darum stehen die Partien still. Schaffe Platz auf der Festplatte, dann geht es weiter. Ist Platz da, tippe im Ordner des Bots `./run check`.
host-backup = ⚠️ Die heutige Sicherung von Hornochse ist fehlgeschlagen. Ich versuche es stündlich erneut. Grund und Abhilfe:
help-alone = -# Du spielst ohne Uhr gegen Computer, und niemand sieht zu. Eine Übungspartie ist kurz und gibt Tipps.
help-friends =
    -# Ein Spiel eröffnet hier einen Tisch. Die anderen setzen sich dazu, und du startest. Auch Computer können mitspielen.
    -# `/challenge` gibt allen dieselben Karten, ohne festen Termin. `/tournament open` leitet einen ganzen Abend.
help-small-print =
    -# `/` zeigt alle Befehle. Ich speichere ID, Namen, Züge und Ergebnisse, nie den Chat. `/forget-me` entfernt ID und Namen.
    -# Hornochse ist inoffiziell, ohne Verbindung zu den Verlagen. Den deutschen Text schrieb ein Sprachmodell.
rules-contents = Alle Seiten

## Review

review-title = ### Deine teuersten Entscheidungen · { $page } von { $pages }
review-flawless = Der Experte findet bei dir keine Karte und keine Reihe, die er klar anders gewählt hätte.
review-nothing = In dieser Partie gibt es keine eigene Entscheidung von dir zu beurteilen.
review-outsider = Die Analyse ist für alle, die in dieser Partie mitgespielt haben.
review-accuracy = Genauigkeit: **{ $accuracy } %**
hint = 💡 Die Wahl des Experten: **{ $move }**. { $reason }
aerger-hint-hits = Das schlägt { $pawns }.
aerger-hint-home = Das bringt { $pawns } ins Ziel.
aerger-hint-out = Das bringt { $pawns } ins Spiel.
aerger-hint-escapes = Ein gegnerischer Wurf könnte { $pawns } auf dem alten Feld schlagen, auf dem neuen nicht.
aerger-hint-advances =
    Das bringt { $pawns } um { $number ->
        [1] ein Feld
       *[other] { $number } Felder
    } weiter.
aerger-hint-sets-back =
    Das wirft { $pawns } um { $number ->
        [1] ein Feld
       *[other] { $number } Felder
    } zurück.
aerger-hint-blasts = Ein Wurf ab { $number } trifft { $pawns }.
aerger-hint-duels = Das schlägt { $pawns } in der Hälfte der Fälle, sonst trifft es deine eigene Figur.
aerger-hint-runs = { $pawns } läuft, bis du eine 6 würfelst oder eine Zahl, die nicht passt.
aerger-hint-sweeps = Mit einer { $number } fährt sie bis zu { $pawns } zurück und schlägt dort.
aerger-hint-defends = Das rettet deine Figur und schickt stattdessen { $pawns } ins Haus.
aerger-hint-only = Du hast keinen anderen Zug.
aerger-hint-card = Von dieser Karte erwartet der Experte mehr als von jedem anderen Zug.
aerger-hint-counter = Das stoppt { $card }.
aerger-hint-spare = Von deinen Karten ist ihm diese am wenigsten wert.
aerger-hint-random = Er hat zufällig gewählt, weil sich jedes Muster ausnutzen ließe.
aerger-hint-keep = Nach seiner Rechnung bringt jetzt keine deiner Karten genug, um sie auszugeben.
aerger-hint-board = Nach seiner Rechnung aus Fortschritt und Gefahr der Figuren ist keine andere Antwort besser.
button-train = Trainieren
button-next-puzzle = Nächste Aufgabe
button-older-games = Ältere Partien ansehen
train-title = ### Training · noch { $left } zu lösen
train-again = -# Diese Aufgabe kommt noch einmal.
train-looking = Ich suche in deinen Partien nach Aufgaben …
train-gone = Diese Aufgabe gehört nicht mehr zu deinen.
train-none-yet = In den bisher angesehenen Partien gibt es nichts zu trainieren. Du hast noch ältere.
train-done = 🎉 Es ist kein Fehler mehr zu trainieren. Eine neue Partie oder `/daily` bringt vielleicht weitere.
command-daily = Die heutige Runde 6 nimmt! gegen vier Experten, für alle dieselbe
command-challenge = Eine Runde 6 nimmt! mit denselben Karten für alle, jede Person spielt, wann sie mag
challenge-title =
    { "##" } 6 nimmt! · { $open ->
        [1] Herausforderung
       *[0] Herausforderung beendet
    }
challenge-pitch = Alle bekommen dieselben zehn Karten gegen dieselben vier Computer. Es dauert zwei Minuten, und die wenigsten Hornochsen 🐮 gewinnen.
challenge-from = -# { $name } fordert zur Rückrunde.
challenge-ends =
    -# { $open ->
        [1] Ein Versuch pro Person, ohne Wertung. Die Tabelle schließt { $due }.
       *[0] `/challenge` teilt eine neue aus.
    }
challenge-unfinished =
    -# { $open ->
        [1] Begonnen
       *[0] Nicht beendet
    }: { $names }
challenge-result =
    ### Herausforderung: { $score } 🐮
    -# Der Experte nimmt mit deinen Karten { $par } 🐮.
challenge-over = Diese Herausforderung ist vorbei. `/challenge` teilt eine neue aus.
challenge-forgotten = Du hast diese Karten gesehen, bevor du dich hast vergessen lassen. `/challenge` teilt neue aus.
challenge-too-many = Du hast { $limit } offene Herausforderungen, mehr geht nicht. Jede endet nach einer Woche.
challenge-again = Deine Herausforderung hat hier noch niemand sonst gespielt, darum habe ich sie nach unten geholt, statt neu auszuteilen.
challenge-unanswered = Deine letzte Herausforderung wartet hier noch auf Mitspielende: { $link }
challenge-elsewhere = Die anderen sind hier, also schick sie von dort: { $link }
challenge-returned = Die Rückrunde läuft schon: { $link }
attempt-over = Dein einziger Versuch war nicht rechtzeitig fertig und steht daher nicht in der Tabelle.
attempt-summing-up = -# Ich rechne das Ergebnis des Experten aus …
attempt-opening = Deine Karten werden gerade ausgeteilt.
compare-play-first = Beende erst deinen eigenen Versuch. Dann siehst du, was die anderen gewählt haben.
compare-outsider = Das ist für alle, die diese Herausforderung gespielt haben.
compare-alone = Sonst hat niemand diese Herausforderung beendet.
compare-title = ### Du { $own } 🐮 · { $name } { $theirs } 🐮
compare-same = Du und { $name } habt in jedem Zug dasselbe gewählt.
compare-parted = Ab **Zug { $turn }** hast du anders gespielt als { $name }, bei diesen Reihen:
compare-legend = -# Pro Zug: deine Karte ↔ die andere. R ist eine gewählte Reihe.
compare-row = R{ $row }
daily-result =
    { "**" }Tagesrunde** · { $date }
    { $grid }
    { "**" }{ $score }** 🐮 · der Experte: { $par } 🐮
    Genauigkeit { $accuracy } % · 🔥 Serie { $streak }
daily-next = -# Die nächste Runde kommt { $due }.
daily-forgotten = Du hast die heutigen Karten gesehen, bevor du dich hast vergessen lassen. Die nächste Runde kommt { $due }.
daily-board = ### Tagesrunde · { $date }
button-play = Spielen
button-daily-week = Tagesrunde
button-ladders = Rangliste
daily-week-title =
    ### Tagesrunde · Diese Woche
    -# Zuerst zählen die meisten Runden, dann die wenigsten Hornochsen.
daily-week-line =
    { "**#" }{ $place } { $name }** · { $score } 🐮 in { $deals ->
        [one] einer Runde
       *[other] { $deals } Runden
    }
daily-week-empty = Hier hat diese Woche noch niemand eine Tagesrunde gespielt.
daily-not-played = Für diesen Tag hast du kein Ergebnis. `/daily` teilt die heutige Runde aus.
daily-no-board = Eine Tagestabelle zeigt, wer auf einem Server gespielt oder geteilt hat. Hier gibt es keine.
achievements-earned = -# 🏅 Erfolg für { $earned }
achievement-first-win = Erster Sieg
achievement-first-win-how = eine Partie gewinnen
achievement-regular = Stammgast
achievement-regular-how = 25 Partien spielen
achievement-veteran = Urgestein
achievement-veteran-how = 100 Partien spielen
achievement-hat-trick = Hattrick
achievement-hat-trick-how = drei Partien in Folge gewinnen
achievement-giant-killer = Favoritenschreck
achievement-giant-killer-how = gegen drei Experten gewinnen
achievement-full-house = Volles Haus
achievement-full-house-how = an einem Tisch mit mindestens sechs Leuten gewinnen
achievement-clean-round = Weiße Weste
achievement-clean-round-how = eine Runde ohne Hornochsen
achievement-stampede = Stampede
achievement-stampede-how = 30 Hornochsen in einer Runde
achievement-untouched = Unberührt
achievement-untouched-how = höchstens 10 Hornochsen in mindestens drei Runden
achievement-comeback = Comeback
achievement-comeback-how = trotz einer Runde mit 20 Hornochsen gewinnen
achievement-logician = Kopfsache
achievement-logician-how = die Logik-Variante gewinnen
achievement-professional = Profi
achievement-professional-how = die Profi-Variante gewinnen
achievement-all-home = Alle daheim
achievement-all-home-how = vier Figuren ins Ziel bringen
achievement-troublemaker = Störenfried
achievement-troublemaker-how = zwanzig Figuren in einer Partie schlagen
achievement-peaceful = Friedlich
achievement-peaceful-how = mit drei Figuren im Ziel gewinnen, ohne zu schlagen
achievement-unbroken = Stehaufmännchen
achievement-unbroken-how = trotz sechs verlorener Figuren gewinnen
achievement-podium = Podest
achievement-podium-how = unter den besten drei in einem Turnier ab sechs Leuten
achievement-champion = Champion
achievement-champion-how = ein Turnier ab vier Leuten gewinnen
achievement-under-par = Unter Par
achievement-under-par-how = den Experten in der Tagesrunde schlagen
achievement-daily-week = Wochenserie
achievement-daily-week-how = sieben Tagesrunden in Folge
achievement-daily-month = Monatsserie
achievement-daily-month-how = dreißig Tagesrunden in Folge

## Leaderboard

period-all = Gesamt
period-month = Dieser Monat
period-week = Diese Woche
leaderboard-season = Saison { $season }
leaderboard-week = Woche ab { $monday }
leaderboard-past-all = Andere Saisons
leaderboard-past-month = Andere Monate
leaderboard-past-week = Andere Wochen
shared-by = -# Geteilt von { $name }
shared-already = Das hast du hier schon geteilt.
leaderboard-line =
    { "**#" }{ $place } { $name }** · { $rating }
    -# { $games } { $games ->
        [one] Partie
       *[other] Partien
    } · { $wins } { $wins ->
        [one] Sieg
       *[other] Siege
    } · { $average }
leaderboard-own = Dein Platz:
leaderboard-not-on = Spiel in einem Kanal eine gewertete Partie zu Ende, dann stehst du auch hier. Freundschaftsspiele und private Partien zählen nicht.
leaderboard-empty = Für „{ $when }“ zählt auf diesem Server noch keine Partie von „{ $game }“. Mit { $command } eröffnest du eine.
leaderboard-note = -# Nur Platzierungen unter mindestens zwei Menschen ändern die Wertung. Sie beginnt bei 1000.
unlist-choose = Jemanden entfernen, der gegangen ist
unlisted = { $name } steht nicht mehr in den Ranglisten dieses Servers. Der nächste eigene Befehl hier macht das rückgängig.
unlist-still-here = Die Person ist noch auf diesem Server und bleibt darum in den Ranglisten.
unlist-moderators-only = Das können nur Mitglieder, die Nachrichten verwalten dürfen.

## Stats and history

stats-title = ### Statistik · { $name }
stats-team =
    { $size ->
        [1] Allein
       *[other] Im { $size }er-Team
    }: { $wins } von { $games } gewonnen
stats-none =
    { $own ->
        [1] Für dich zählt auf diesem Server noch keine Partie. `/help` hilft beim Einstieg.
       *[0] Für dieses Mitglied zählt auf diesem Server noch keine Partie.
    }
stats-games = Partien: { $games } · Siege: { $wins } · Serie: { $streak } (längste { $longest })
stats-rounds = Beste Runde: { $best } · schlechteste: { $worst }
stats-versus =
    { $games ->
        [0] Gegen { $name } hast du das noch nicht gespielt.
       *[other] Du gegen { $name }: { $ahead }-mal vorn, { $level }-mal gleichauf, { $behind }-mal hinten{ $undecided ->
            [0] { "" }
           *[other] , { $undecided }-mal nicht ausgespielt
        }
    }
stats-chart = -# { $game }: Wertung nach jeder gewerteten Partie, { $first } bis { $last }
stats-ratings = Wertung: { $ratings }
history-title = ### Letzte Partien
history-title-private = ### Deine privaten Partien
history-empty-private = Du hast noch keine private Partie beendet.
stats-own-only = Die Statistik anderer gibt es auf ihrem Server.
stats-only-private = Du hast private Partien beendet, aber noch keine an einem Tisch dieses Servers.
stats-no-private = Du hast noch keine private Partie beendet.
stats-private-title = ### Private Statistik · { $name }
button-private-stats = Private Statistik
stats-accuracy =
    { "**" }Genauigkeit** in { $private ->
        [1] privaten Partien
       *[0] den letzten Partien
    } { $game }: { $marks } %
stats-accuracy-follows = -# Deine Genauigkeit steht in der nächsten Nachricht.
stats-accuracy-none = Deine letzten Partien hatten keine eigene Wahl, die sich bewerten ließe.
stats-daily = **Tagesrunde:** Serie von { $streak }
stats-achievements = **Erfolge:** { $earned } von { $total }
history-empty = Auf diesem Server hat noch niemand eine Partie beendet.
history-empty-player = { $player } hat auf diesem Server noch keine Partie beendet.
history-of = -# Nur die von { $player }
history-void = -# 🚫 Annulliert: Diese Partie zählt nirgends.
void-confirm = **Diese Partie annullieren?** Sie zählt dann in keiner Wertung oder Statistik, und der Kanal erfährt davon. Das lässt sich nicht rückgängig machen.
void-tournament = Die Tabelle und das Podest ihres Turniers ändern sich mit.
void-done = Die Partie ist annulliert. Ihre Bestenlisten werden neu berechnet.
void-by = 🚫 **Annulliert von { $name }.** Sie zählt nirgends.
void-already = Diese Partie ist schon annulliert.
void-moderators-only = Nur Mitglieder, die Nachrichten verwalten dürfen, können eine Partie annullieren.
history-line =
    { "**#" }{ $number } { $game }** · { $when }
    -# { $winners } · { $seats } { $seats ->
        [one] Platz
       *[other] Plätze
    }{ $void ->
        [1] { " " }· annulliert
       *[0] { "" }
    }
history-choose = Eine Partie nachspielen
history-step = ### { $game } · Schritt { $step } von { $steps }
history-record = `hornochse replay { $file }` erzählt dieses Protokoll nach.
history-unknown = Diese beendete Partie gibt es auf diesem Server nicht. `/history` zeigt alle.
cannot-attach = Ich darf hier keine Dateien senden: Bitte die Moderation, mir **Dateien anhängen** zu erlauben, oder nimm einen anderen Kanal.

## Preferences, settings and being forgotten

preferences-title = ### Deine Einstellungen
preference-dm-hands = Hand per DM
preference-dm-hands-detail = Deine Hand kommt als Direktnachricht und bleibt aktuell, auch wenn die Partie Tage dauert.
preference-nudges = Erinnerungen
preference-nudges-detail = Ein Ping, wenn eine Partie deinen Zug braucht.
preference-invitations = Einladungen
preference-invitations-detail = Andere können dich über mich zu einer Partie, einer Revanche oder einer Herausforderung rufen.
preference-all-pings =
    { $on ->
        [0] 🔕 Beides ist aus, also pinge ich dich nie. Du kannst Züge, den Check-in und Partien eines Turniers verpassen.
       *[1] -# Sind Erinnerungen und Einladungen beide aus, bekommst du gar keinen Ping, auch nicht für ein Turnier.
    }
preference-avoided = Du meidest { $count }. Auswählen hebt das auf.
preference-pictures = Bilder
preference-pictures-detail = Ausgeschaltet siehst du deine Hand und alles andere Private als Text.
managers-only = Nur Mitglieder, die den Server verwalten dürfen, können seine Einstellungen ändern.
settings-title = ### Servereinstellungen
settings-language = **Sprache der Tische.** Private Nachrichten folgen der Discord-Sprache jeder Person.
settings-language-auto = Automatisch
settings-timer = **Übliche Bedenkzeit**
settings-channels = **Kanäle zum Spielen**, samt ihren Threads
settings-channels-all = Alle Kanäle
settings-threads = Ein Thread pro Spiel
settings-house = Hausregeln: { $game }
settings-season = **Saison { $season }**
settings-season-confirm = **Saison { $season } starten?** Alle Bestenlisten und Wertungen beginnen von vorn. Partien und Statistiken bleiben. Das lässt sich nicht rückgängig machen.
forget-confirm =
    { "###" } Soll ich dich vergessen?
    Das löscht deine ID und deinen Namen aus allem, was ich speichere, auf allen Servern: Wertungen, Statistiken und Einstellungen sind weg, und du verlässt jedes laufende Spiel. Die anderen behalten ihre Ergebnisse, du stehst dort als „Unbekannt“.

    Schon gesendete Nachrichten in Discord bleiben, wie sie sind. **Das lässt sich nicht rückgängig machen.**
forget-done = Deine ID und dein Name sind aus allem gelöscht, was ich speichere.
forget-cancelled = Es wurde nichts gelöscht.

## Turniere

command-tournament = Ein Turnier ausrichten, einmal oder jede Woche
command-tournament-open = Die Anmeldung für ein Turnier mit bis zu 200 Leuten eröffnen
command-tournament-show = Das Turnier unten im Kanal neu anzeigen
command-tournament-kick = Jemanden aus dem Turnier nehmen (Turnierleitung oder „Nachrichten verwalten“)
command-tournament-end = Das Turnier vorzeitig beenden (Turnierleitung oder „Nachrichten verwalten“)
option-games = Wie viele Partien alle spielen (Standard: 3)
option-seats = Wie viele etwa an einem Tisch sitzen (Standard: 5, bei Ärger 4)
option-starts-in = Minuten, bis es von selbst startet (Standard: wenn du auf Start tippst)
button-table = Mein Tisch
button-watch = Zuschauen
button-other-tables = Andere Tische
button-next-table = Nächster Tisch
button-call-off = Tisch absagen…
button-confirm-call-off = Bestätigen: Tisch absagen
button-confirm-leave-table = Bestätigen: auch den Tisch verlassen
button-standings = Tabelle
button-csv = CSV herunterladen
button-tournaments = Turniere
button-confirm-end-tournament = Bestätigen: Turnier beenden
button-confirm-end-sign-up = Bestätigen: absagen
button-confirm-end-series = Bestätigen: Serie beenden
button-confirm-stake = Bestätigen: darauf verzichten
button-skip = Absagen…
button-confirm-skip = Bestätigen: Abend fällt aus
button-time = Zeit…
button-name = Name…
button-set-time = Zeit festlegen
button-this-evening = Diesen Abend verschieben
button-all-evenings = Jede Woche verschieben
button-to-options = Zurück
button-open-night = Eröffnen, jede Woche
button-every-week = Jede Woche
button-not-every-week = Nicht mehr jede Woche
button-not-this-time = Diesmal nicht
tournament-terms =
    { $games } { $games ->
        [one] Partie
       *[other] Partien
    } an Tischen mit etwa { $seats } Plätzen.
tournament-length = Eine Partie: { $length }
tournament-games =
    { $games } { $games ->
        [one] Partie
       *[other] Partien
    }
tournament-tables-of = Tische mit { $seats } Plätzen
tournament-signed-up = **Angemeldet: { $count }**
tournament-starts = -# Es beginnt { $due }; du wirst gerufen.
tournament-organiser-starts = -# Die Turnierleitung startet, dann wirst du gerufen. Sonst schließt die Anmeldung { $due }.
tournament-stage =
    { "**" }Partie { $number } von { $games }** · { $tables ->
        [0] beendet
        [one] ein Tisch spielt
       *[other] { $tables } Tische spielen
    }
tournament-next = Die nächste Partie beginnt { $due }.
tournament-tables-paused =
    ⏸️ { $count ->
        [one] Ein Tisch pausiert
       *[other] { $count } Tische pausieren
    }. Mit **Mein Tisch** geht es weiter, und spätestens { $due } endet das Warten.
tournament-put-off = Die nächste Partie konnte nicht pünktlich beginnen und ist verschoben. Sie beginnt { $due }.
tournament-line =
    { $medal } { $place }. **{ $name }** · { $points }{ $last ->
        [1] {" "}· letzter Platz
       *[0] {""}
    }
tournament-line-unplaced = ▫️ { $name } · hat nicht gespielt
tournament-tie-break = -# Bei gleichen Punkten zählen die Siege, dann die Punkte der Gegner.
tournament-no-result-yet = Noch hat kein Tisch ein Ergebnis.
tournament-earned = **+{ $points }** Punkte, insgesamt { $total }
tournament-table-left-out = -# Das Turnier wurde während dieser Partie beendet; sie bringt keine Punkte.
tournament-ranking = -# Eine Partie bringt 100 Punkte für den ersten Platz und 0 für den letzten. Bei Gleichstand zählen Siege, dann die Punkte der Gegner.
tournament-final = -# { $name } · Teilnehmende: { $people }
tournament-closed = Dieses Turnier wurde ohne Ergebnis geschlossen. `/tournament open` eröffnet ein neues.
tournament-evening-closed = Dieser Abend endete ohne Ergebnis.
tournament-resigned = -# { $name } hat als Turnierleitung eingegriffen und dafür den eigenen Stand aufgegeben.
tournament-unplayed = Dieses Turnier hat keinen Sieger, weil niemand eine Partie gegen andere zu Ende gespielt hat. `/tournament open` eröffnet ein neues.
tournament-all-void = Dieses Turnier hat niemand gewonnen, weil seine Partien annulliert sind.
tournament-thread = Partie { $game } · Tisch { $table } · Turnier { $number }
tournament-call = Partie { $game } von **{ $name }** beginnt an diesem Tisch. **Meine Hand** führt ins Spiel.
tournament-call-here = Partie { $game } von **{ $name }** hat begonnen. **Mein Tisch** öffnet die Hand.
tournament-dropped = Wer zu viel von Partie { $game } verpasst hat, setzt ab jetzt aus. **Mitspielen** bringt wieder einen Platz. Die Punkte bleiben.
tournament-table = Tisch { $number }
tournament-watch-which =
    { "###" } Einem Tisch zusehen
    -# Die langsamsten stehen oben.
tournament-progress =
    { "**" }Tisch { $number }** · Zug { $turn } · { $state ->
        [paused] pausiert
        [computers] Computer spielen
       *[waiting] wartet auf { $names } · die Zeit endet { $due }
    }
tournament-watch-choose = Wähle einen Tisch
tournament-nothing-to-watch = Gerade spielt kein Tisch.
tournament-call-off = **Diesen Tisch abbrechen?** In den ersten drei Zügen, oder solange niemand gegangen ist, wird er einmal neu gegeben. Wer gegangen ist, behält die 0.
tournament-here = Das Turnier ist hier: { $link }
tournament-csv = Plätze, Punkte und die Punkte jeder Partie.
csv-counts-last = letzter Platz wegen eines Eingriffs als Turnierleitung
csv-place = Platz
csv-name = Name
csv-points = Punkte
csv-wins = Siege
csv-opponents = Punkteschnitt der Gegner
csv-game = Partie { $number }
csv-evening = Abend { $number }
csv-note = Hinweis
tournament-joined = Du bist angemeldet und wirst zu jeder Partie gerufen.
tournament-joined-unpinged = Du bist angemeldet, aber deine Einstellungen erlauben mir dafür keinen Ping. Sei zum Check-in oder zum Start hier.
tournament-joined-check-in = Du bist angemeldet. Einen Platz bekommst du, wenn du auf meinen Ping 15 Minuten vor dem Start **Einchecken** tippst.
tournament-joined-last = Du bist dabei, landest aber auf dem letzten Platz, weil du als Turnierleitung eingegriffen hast.
tournament-signed-off = Du bist nicht mehr angemeldet.
tournament-joined-late = Du bekommst in der nächsten Partie einen Platz und wirst gerufen.
tournament-left = Du bekommst keinen Platz mehr, bis du wieder mitmachst. Deine Punkte bleiben.
tournament-leave-table = Du bekommst in keiner weiteren Partie einen Platz. **Auch den Tisch verlassen, an dem du sitzt?** Du landest dort auf dem letzten Platz und bekommst keine Punkte.
tournament-kicked = Die Person bekommt keinen Platz mehr.
stake-place = deinen Platz in der Wertung dieses Turniers
stake-points = alle deine Punkte in der Serie
stake-title = die Champion-Rolle
stake-price = Das kann das Ergebnis entscheiden, darum **gibst du { $stakes } auf**. Wer organisiert und nichts zu verlieren hat, kann es ohne Nachteil tun.
stake-confirm =
    { "**" }{ $step ->
        [kick] { $name } entfernen?
        [time] Den Start kurzfristig ändern?
        [terms] Die Bedingungen kurzfristig ändern?
        [counting] Ändern, welche Abende zählen?
       *[end] Wirklich?
    }** { $price }
stake-given-up = -# Du hast eingegriffen. Spielst du in diesem Turnier mit, landest du auf dem letzten Platz.
options-are-fixed = -# Es beginnt binnen eines Tages. Sobald andere angemeldet sind, kann nicht gewinnen, wer die Bedingungen ändert.
tournament-end-sign-up = **Dieses Turnier absagen?** Wer angemeldet ist, erfährt es.
tournament-end-confirm = **Das Turnier jetzt beenden?** Es zählen nur Partien, die an allen Tischen zu Ende sind. Tische nach ihren ersten drei Zügen spielen ohne Punkte weiter.
tournament-ended = Das Turnier ist beendet.
tournament-called-off = Das Turnier ist abgesagt.
tournament-none = Hier gibt es kein Turnier. `/tournament open` eröffnet eines.
tournament-over = Dieses Turnier ist vorbei. `/history` bewahrt es auf.
tournament-busy = In diesem Kanal läuft schon ein Turnier: { $link }
tournament-too-many = Dieser Server hat { $limit } offene Turniere, mehr geht nicht.
tournament-seats = Ein Tisch dieses Spiels hat höchstens { $most } Plätze.
tournament-too-few = Ein Turnier braucht zwei Leute. Warte, bis andere mitmachen.
tournament-full = Dieses Turnier hat { $limit } Leute, mehr geht nicht.
tournament-started = Das Turnier läuft schon.
tournament-last-game = Die letzte Partie läuft schon; es gibt keine neuen Plätze mehr.
tournament-not-in = Du bist bei der nächsten Partie nicht dabei. Mach mit, um einen Platz zu bekommen.
tournament-no-table = Du hast gerade keinen Tisch. Zur nächsten Partie wirst du gerufen.
tournament-no-more-tables = Du hast keinen Tisch, und in diesem Turnier kommt keiner mehr.
tournament-was-kicked = Du wurdest aus diesem Turnier genommen und kannst nicht zurück.
tournament-barred = Du kannst diesem Turnier nicht wieder beitreten, weil du dich darin hast vergessen lassen.
tournament-kick-unknown = Dieses Mitglied ist nicht im Turnier.
tournament-organiser-only = Das können nur die Turnierleitung und Mitglieder, die Nachrichten verwalten dürfen.
stats-tournaments = **Turniere:** { $played } · gewonnen: { $won } · auf dem Podest: { $podiums }
tournament-name = Turnier: { $game }
tournament-when = 📅 **{ $when }**
tournament-unrated = -# Ohne Wertung
tournament-will-check-in = -# Es beginnt { $due }. 15 Minuten vorher wirst du gerufen und musst dann einchecken.
tournament-checking-in = **Jetzt einchecken.** Es beginnt { $due } mit allen, die das getan haben.
tournament-call-check-in =
    Gleich beginnt **{ $name }**. **Einchecken** sichert den Platz.
    -# Es beginnt { $due }.
tournament-reminder =
    Partie { $game } von **{ $name }** beginnt gleich.
    -# Sie beginnt { $due }.
tournament-call-new-time =
    { "**" }{ $name }** hat einen neuen Termin.
    Beginn: { $when }.
tournament-call-new-terms = **{ $name }** hat neue Bedingungen. Es beginnt { $due }.
tournament-call-off-for-good = **{ $name }** ist abgesagt.
tournament-call-moved =
    Partie { $game } von **{ $name }** wartet auf alle. Wer jetzt spielen kann, tippt **Bereit**.
    -# Sie beginnt, sobald alle zugleich bereit sind, und sonst { $due }.
tournament-call-ready =
    Kann Partie { $game } von **{ $name }** jetzt losgehen? Dann bitte **Bereit** tippen.
    -# Sie beginnt, sobald das alle getan haben, und sonst { $due }. Diese Frage endet { $until }.
tournament-call-ready-paused =
    Kann Partie { $game } von **{ $name }** jetzt losgehen? Dann bitte **Bereit** tippen.
    -# Die Pause endet, sobald das alle getan haben. Diese Frage endet { $until }.
tournament-awaits-ready = ⏳ Es geht sofort los, wenn alle bestätigen. Es fehlen noch: { $names }
tournament-checked-in = Du bist eingecheckt und wirst zum Start gerufen.
tournament-ready = Du bist bereit und wirst gepingt, wenn die Partie beginnt.
tournament-ready-unasked = Notiert. Gerade fragt niemand nach einem früheren Start, die Partie beginnt also zu ihrer Zeit.
tournament-ready-started = Alle sind bereit, die Partie beginnt. **Mein Tisch** öffnet deine Hand.
tournament-start-early = Angekündigt ist { $when }. Stattdessen jetzt geht es nur los, wenn alle Angemeldeten bestätigen.
check-in-too-late = Für einen Check-in ist es zu spät: Die Leute wurden schon gerufen, oder der Beginn ist zu nah. Leg erst eine spätere Zeit fest.
tournament-missed-start = Der Start am { $when } ist ausgefallen, weil ich offline war oder hier nicht schreiben konnte.
tournament-too-few-start = Der Start am { $when } ist ausgefallen, weil weniger als zwei Leute da waren.
tournament-skipped-start = Der Abend am { $when } fällt aus.
tournament-paused = ⏸️ Die Turnierleitung hat das Turnier vor der nächsten Partie angehalten.
tournament-cannot-go-on = Diese Partie läuft schon, oder es spielen noch Tische.
tournament-moved-already = Die nächste Partie wurde schon einmal verschoben und kann nicht noch einmal angehalten werden.
tournament-reserved =
    Auf diesem Server eröffnet nur die Moderation{ $has_role ->
        [1] { " " }oder { $role }
       *[0] { "" }
    } Turniere.
weekly-moderators-only = Nur die Moderation und die Turnierleitung des Clubs können eine Serie ohne Ende anlegen. Wähle eine Zahl von Abenden.
series-end-confirm =
    { "**" }Diese Serie beenden?** Dieser Abend findet nicht statt, und es folgt kein weiterer.{ $held ->
        [0] { "" }
       *[other] { " " }Die bisherigen Abende entscheiden über das Podest.
    }
series-skip-confirm = { "**" }Soll dieser Abend ausfallen?** Wer angemeldet ist, erfährt es, und die Anmeldung für nächste Woche öffnet.
series-skipped = Der Abend fällt aus.
series-winners =
    { $count ->
        [0] Niemand gewinnt die Serie.
        [one] 🏆 **{ $names }** gewinnt die Serie!
       *[other] 🏆 **{ $names }** gewinnen die Serie!
    }
series-once-confirm = Findet es nur einmal statt, bleibt niemand für jede Woche angemeldet.
tournament-call-new-weekly-time =
    { "**" }{ $name }** hat ab jetzt jede Woche einen neuen Termin.
    Nächster Abend: { $when }.
tournament-call-new-evening-time =
    { "**" }{ $name }** ist dieses eine Mal verschoben.
    Beginn: { $when }.
series-call-ended =
    Die Serie **{ $name }** wurde beendet.
    -# Der Abend am { $when } ist abgesagt, und es folgt kein weiterer.
series-call-too-few = { "**" }{ $name }** fällt diesmal aus, weil zu wenige gekommen sind.
series-call-skipped =
    { "**" }{ $name }** fällt diesmal aus.
    -# Geplant war { $when }. Die Anmeldung für die Woche danach öffnet jetzt.
series-moved = -# Nur dieser Abend ist verschoben.
series-ended = Die Serie ist beendet.
series-name = Spieleabend
series-needs-time = Eine Serie braucht zuerst einen Termin.
series-once = Findet einmal statt
series-weekly = Wöchentlich, ohne Ende
series-evenings = Wöchentlich, { $evenings } Abende
series-all-count = Alle Abende zählen
series-best =
    { $best ->
        [one] Der beste Abend zählt
       *[other] Die besten { $best } zählen
    }
series-runs-on = Jede Woche.
series-evening-of =
    Abend { $number } von { $evenings }, einer pro Woche.{ $best ->
        [0] { "" }
        [one] { " " }Dein bester zählt.
       *[other] { " " }Deine besten { $best } zählen.
    }
series-ranking =
    -# { $best ->
        [0] Alle Abende zählen.
        [one] Der beste Abend pro Person zählt.
       *[other] Die besten { $best } Abende pro Person zählen.
    } Bei Gleichstand entscheiden die gewonnenen Abende.
series-regular =
    ✅ Du bist für diesen und jeden weiteren Abend angemeldet und wirst vorher gepingt. Mit **Diesmal nicht** meldest du dich für einen ab.
    -# Antwortest du { $silences }-mal in Folge nicht, frage ich nicht mehr.
series-not-regular = Für spätere Abende bist du nicht angemeldet.
series-excused = Du bist für diesen Abend abgemeldet und bleibst für spätere angemeldet.
series-final = -# Die Serie { $name } ist zu Ende · Abende: { $evenings }
series-no-result = Die Serie **{ $name }** ist ohne Ergebnis zu Ende.
series-died = An { $evenings } Abenden in Folge kamen zu wenige, deshalb endet die Serie hier.
series-csv = Plätze, Punkte und die Punkte jedes Abends.
series-goes-on = Die Anmeldung für nächste Woche öffnet wie immer. Wer sie beendet, beendet die Serie.
series-title =
    ### { $name } · { $of ->
        [0] Abende: { $evenings }
       *[other] nach { $evenings } von { $of } Abenden
    }
series-line =
    { $medal } { $place }. **{ $name }** · { $points }
    -# Abende: { $evenings } · gewonnen: { $wins }
series-empty = Noch hat kein Abend dieser Serie ein Ergebnis.
event-description = Tippe in { $channel } auf „Mitspielen“, um einen Platz zu bekommen.
switch-check-in = Einchecken
switch-rated = Gewertet
button-check-in = Einchecken
button-ready = Bereit
button-start-now = Stattdessen jetzt starten
button-series = Serie
button-pause = Pause
button-go-on = Pause beenden
button-start-game = Partie { $game } jetzt starten
form-name = Name
form-name-example = Freitagsrunde
time-past = Diese Zeit ist vorbei.
time-title = Beginn
time-zone =
    -# Nach der Uhr des Servers: { $zone }.{ $is_set ->
        [1] { "" }
       *[0] { " " }`/club timezone` ändert das.
    }
time-minute = Minute :{ $minute }
time-earlier = Früher…
time-later = Später…
time-picked = Nach deiner Uhr: **{ $own }**, { $due }
time-needs-check-in = Der Check-in braucht Zeit, deshalb geht es frühestens um { $earliest } los.
time-next-evening = Das fällt mit dem Abend der nächsten Woche zusammen. Dorthin lässt sich nur jede Woche verschieben.
command-club = Spieleabend, Clubkanal und Champion-Rolle einrichten (Server verwalten)
option-timezone = Die Zeitzone des Servers: Tippe Stadt oder Land und wähle aus der Liste
button-club = Club…
button-night = Spieleabend…
club-title = ### Euer Club
club-zone =
    { "**" }Zeitzone.** { $is_set ->
        [1] Hier ist { $now }. `/club timezone` ändert das.
       *[0] Keine ist festgelegt, also ist hier { $now }. Leg sie zuerst mit `/club timezone` fest.
    }
zone-unknown = „{ $typed }“ ist keine eindeutige Zeitzone, die ich kenne. Tippe dein Land und wähle eine aus der Liste, etwa Europe/Berlin oder Europe/Vienna.
zone-menu = Wähle deine Zeitzone
zone-which = Das kann mehrere Zeitzonen meinen, oder ist nur Teil eines Namens. Noch ist nichts geändert.
club-channel = **Clubkanal.** Er bekommt jede Woche die Besten und, wenn am Vortag jemand gespielt hat, morgens die Tagesrunde.
club-champion =
    { "**" }Champion-Rolle.** { $on ->
        [1] { $role } geht
       *[0] Ich lege eine Rolle an, die nur Name und Farbe hat. Sie geht
    } an die Person, die ein Turnier der Moderation oder Turnierleitung gewinnt.
role-needs-permission = Um die Rolle anzulegen, brauche ich **Rollen verwalten**. [Gib mir das Recht]({ $link }) und tippe noch einmal.
role-refused = Discord hat die Rolle nicht angelegt. Versuch es gleich noch einmal.
zone-question =
    { "**" }Wann beginnen eure Events nach der Uhr von { $zone }?**
    - **{ $same }** ist der angekündigte Zeitpunkt.
    - **{ $moved }** verschiebt sie, außer diese Zeit ist schon vorbei. Wer angemeldet ist, erfährt es.
switch-champion = Champion-Rolle
champion-role = Champion
club-holders = 👑 Zurzeit bei { $names }
club-follows-evening = Für den Sieg am Abend
club-follows-series = Für den Seriensieg, ohne Ende für die Führung
club-follows-you = Damit würdest du Champion, darum kann das jetzt nur jemand anderes ändern.
club-organisers = { "**" }Turnierleitung.** Diese Rolle kann Turniere leiten wie die Moderation.
club-none = Keine Auswahl
club-openers-all = Alle dürfen eröffnen
club-openers-moderators = Nur die Leitung eröffnet
club-night = **Spieleabend.** Jede Woche ein Turnier in diesem Kanal, mit Einchecken.
club-night-taken = -# Dieser Kanal hat sein Turnier. Für ein weiteres nutze `/club` in einem anderen Kanal.
club-night-open = ✅ **Die Anmeldung in diesem Kanal ist offen.**
club-morning = Eine Runde 6 nimmt! mit denselben Karten für alle.
club-yesterday = **Die letzte Runde**
club-so-far = **Diese Runde bisher**
club-week = ### 🏆 Die Besten der Woche vom { $monday }
club-season = ### 🏆 Die Besten der Saison { $season }
trouble-notice = ⚠️ **{ $server }:** { $what } `/club` zeigt auf diesem Server die Einrichtung.
trouble-channel-gone = Der Clubkanal ist gelöscht. Wähle einen anderen.
trouble-channel-closed = Im Clubkanal kann ich nicht schreiben. Ich brauche dort **Kanal ansehen** und **Nachrichten senden**.
trouble-channel-refused = Discord hat meinen Beitrag im Clubkanal abgelehnt. Prüfe dort meine Berechtigungen.
trouble-role-gone = Die Champion-Rolle ist gelöscht. Schalte sie wieder ein, dann lege ich eine neue an.
trouble-role-powers = Die Champion-Rolle hat Rechte oder öffnet Kanäle, darum vergebe ich sie nicht. Schalte sie aus und wieder ein, dann lege ich eine an, die nur Name und Farbe hat.
trouble-role-no-permission = Um die Champion-Rolle zu vergeben, brauche ich **Rollen verwalten**.
trouble-role-too-high = Um die Champion-Rolle zu vergeben, muss meine eigene Rolle in der Liste des Servers über ihr stehen.
trouble-role-two-factor = Dieser Server verlangt für die Moderation Zwei-Faktor-Authentifizierung. Damit ich die Champion-Rolle vergeben kann, muss die Person, die mich betreibt, sie für ihr Discord-Konto einschalten.
trouble-event-gone = Der Kanal eines geplanten Turniers ist gelöscht; damit ist dieses Event beendet.
trouble-event-closed = Im Kanal eines geplanten Turniers kann ich nicht schreiben, darum startet es nicht. Ich brauche dort **Kanal ansehen** und **Nachrichten senden**.

## 6 nimmt!

command-nimmt = Eröffnet einen Tisch für 6 nimmt! (2 bis 10 Personen)
nimmt-option-target = Das Spiel endet, sobald jemand so viele Hornochsen hat (Standard: 66)
nimmt-option-rounds = So viele Runden spielen, statt bis zu einer Punktzahl
nimmt-option-variant = Nach welchen Regeln (Standard: klassisch)
nimmt-target-or-rounds = Setze entweder `target` oder `rounds`, nicht beides.
nimmt-name = 6 nimmt!
nimmt-pitch = Wähle verdeckt eine Karte und hoffe, dass sie nicht die sechste ihrer Reihe wird.
nimmt-variant-classic = Klassisch
nimmt-variant-tactics = Taktik
nimmt-variant-logic = Logik
nimmt-variant-professional = Profi
nimmt-variant-tactics-professional = Taktik + Profi
nimmt-variant-logic-professional = Logik + Profi
nimmt-variant-even-odd = Gerade und Ungerade
nimmt-variant-mountain = Bergsteigen
nimmt-variant-cow = Springende Kuh
nimmt-variant-flip = Zahlendreher
nimmt-goal-target = Die wenigsten Hornochsen 🐮 gewinnen · Ende bei { $target }
nimmt-goal-rounds =
    Die wenigsten Hornochsen 🐮 gewinnen · { $rounds } { $rounds ->
        [one] Runde
       *[other] Runden
    }
nimmt-finish = Das Spiel endet dann mit dieser Runde.
nimmt-end-rounds =
    { $rounds ->
        [one] Die Partie ging über eine Runde.
        [2] Beide Runden sind gespielt.
       *[other] Alle { $rounds } Runden sind gespielt.
    }
nimmt-end-target =
    { $names } { $count ->
        [one] hat
       *[other] haben
    } { $target } 🐮 erreicht; damit endet die Partie.
nimmt-margin =
    { $score ->
        [0] Ganz ohne 🐮
       *[other] Mit nur **{ $score }** 🐮
    }{ $lead ->
        [0] .
       *[other] , { $lead } Vorsprung.
    }
nimmt-highlight-comeback = ✨ { $name } lag nach Runde { $round } ganz hinten.
nimmt-highlight-clean = ✨ Runde { $round } ohne einen Hornochsen: { $names }.
nimmt-highlight-round = 💥 { $name } nahm { $bullheads } 🐮 allein in Runde { $round }.
nimmt-highlight-take = 💥 { $name } nahm { $bullheads } 🐮 mit der { $card }.
nimmt-score =
    { $score } { $score ->
        [one] Hornochse
       *[other] Hornochsen
    }
nimmt-average = { NUMBER($value, minimumFractionDigits: 1) } Hornochsen pro Runde
nimmt-stats = { $average }
nimmt-stage = Runde { $round }, Zug { $turn }
nimmt-stage-draft = Runde { $round }, Kartenwahl
nimmt-pick =
    { "**" }Wähle eine Karte.**{ $warned ->
        [1] {" "}💥 kostet 🐮.
       *[0] {""}
    }
nimmt-card-spoken =
    { $card } · { $heads } { $heads ->
        [one] Hornochse
       *[other] Hornochsen
    }{ $price ->
        [0] { "" }
       *[other] {" "}· nähme { $price }
    }{ $picked ->
        [1] {" "}· gewählt
       *[0] { "" }
    }
nimmt-picked = **Du hast { $card } gewählt.** Ändern geht noch.
nimmt-picked-for-you = **Ein Computer hat { $card } für dich gewählt.** Ändern geht noch.
nimmt-played-alt =
    { $name } hat { $score }{ $cards ->
        [0] { "" }
       *[other] {" "}und spielte { $cards }
    }{ $bullheads ->
        [0] .
       *[other] {" "}für { $bullheads }.
    }
nimmt-length-target = Bis jemand { $target } 🐮 hat
nimmt-length-short = 1 Runde · { $time }
nimmt-length-full = Bis 66 · { $time }
nimmt-length-rounds =
    { $rounds } { $rounds ->
        [one] Runde
       *[other] Runden
    }
nimmt-holding = -# Deine Karten: { $cards }
nimmt-take-too-low = **Deine { $card } ist für jede Reihe zu niedrig.** Welche nimmst du?
nimmt-take-no-end = **Deine { $card } passt an kein Reihenende.** Welche Reihe nimmst du?
nimmt-take-no-row = **Deine { $card } passt in keine Reihe.** Welche nimmst du?
nimmt-button-flip = 🔄 Drehen…
nimmt-button-back = Zurück
nimmt-flip-which = **Spiele eine Karte mit vertauschten Ziffern.** Das geht einmal pro Runde.
nimmt-flips-used = -# 🔄 In dieser Runde schon gedreht: { $names }
nimmt-reminder-even = -# ⚖️ In Reihe { $row } passen nur gerade Karten.
nimmt-reminder-odd = -# ⚖️ In Reihe { $row } passen nur ungerade Karten.
nimmt-reminder-mountain = -# ⛰️ Reihe { $row } läuft abwärts (danach Reihe { $next }).
nimmt-reminder-cow = -# 🐄 Die Kuh belegt einen Platz in Reihe { $row }.
nimmt-marker-even = ⚖️ nur gerade
nimmt-marker-odd = ⚖️ nur ungerade
nimmt-marker-mountain = ⛰️ abwärts
nimmt-marker-cow = 🐄 Kuh
nimmt-marker-even-alt = Hier passen nur gerade Karten.
nimmt-marker-odd-alt = Hier passen nur ungerade Karten.
nimmt-marker-mountain-alt = Sie läuft abwärts.
nimmt-marker-cow-alt = Die Kuh belegt hier einen Platz.
nimmt-choosing = **{ $name }** muss für die { $card } eine Reihe wählen.
nimmt-button-row = Reihe { $row } · { $bullheads } 🐮
nimmt-draft-now = **Nimm eine Karte.** Du brauchst noch { $left }.
nimmt-draft-wait = Die anderen nehmen ihre Karten.
nimmt-draft-menu = Karten { $first } bis { $last }
nimmt-pool = Noch zu haben: { $cards }
nimmt-gone = -# Die hellen Karten lagen in dieser Runde schon auf dem Tisch, die dunklen noch nicht.
nimmt-row-alt =
    Reihe { $row }: { $cards }; Hornochsen: { $bullheads }{ $full ->
        [1] ; voll.
       *[0] .
    }
nimmt-row-text =
    Reihe { $row }: { $cards } · { $bullheads } 🐮{ $full ->
        [1] { " " }⚠️ voll
       *[0] { "" }
    }
nimmt-reveal = -# Zug { $turn }
nimmt-placed =
    `{ $card }` { $name } → Reihe { $row }{ $left ->
        [1] , links
       *[0] { "" }
    }
nimmt-took =
    `{ $card }` 💥 **{ $name }** { $why ->
        [sixth] nimmt Reihe { $row } als sechste Karte
        [seventh] nimmt Reihe { $row } als siebte Karte
        [no-end] passt an kein Ende, nimmt Reihe { $row }
        [no-row] passt in keine Reihe, nimmt Reihe { $row }
       *[too-low] ist für jede Reihe zu niedrig, nimmt Reihe { $row }
    }: **+{ $bullheads }** 🐮 { $cards }
nimmt-you-took =
    💥 **+{ $bullheads } 🐮:** Deine { $card } { $why ->
        [sixth] war die sechste.
        [seventh] war die siebte.
        [too-low] war zu niedrig.
       *[other] passte nicht.
    }
nimmt-they-took = -# 💥 { $name } nimmt Reihe { $row }: +{ $bullheads } 🐮
nimmt-you-placed = Deine { $card } kam gratis in Reihe { $row }.
nimmt-your-cow = 💥 **{ $bullheads } 🐮 für dich:** Die Kuh sprang in eine volle Reihe.
nimmt-your-round = 🏁 **Runde { $round }: { $bullheads } 🐮 für dich.**
nimmt-because-only-even = in Reihe { $row } passten nur gerade Karten
nimmt-because-only-odd = in Reihe { $row } passten nur ungerade Karten
nimmt-because-downwards = Reihe { $row } lief abwärts
nimmt-because-cow = die Kuh zählte als Karte
nimmt-because-flipped = gedreht, liegt als { $card }
nimmt-moved-even = -# ⚖️ In Reihe { $row } passen jetzt nur gerade Karten.
nimmt-moved-odd = -# ⚖️ In Reihe { $row } passen jetzt nur ungerade Karten.
nimmt-moved-mountain = -# ⛰️ Reihe { $row } läuft jetzt abwärts.
nimmt-moved-cow = -# 🐄 Die Kuh springt in Reihe { $row }.
nimmt-cow-overfills = 🐄 💥 Die Kuh springt in die volle Reihe { $row }, also nimmt **{ $name }** alle Karten außer der letzten: **+{ $bullheads }** 🐮
nimmt-unplaced = `{ $card }` { $name } …
nimmt-to-place = In diesem Zug noch zu legen: { $cards }
nimmt-to-place-brief = Zu legen: { $cards }
nimmt-drafted = { $name } nimmt `{ $card }`
nimmt-draft-end = Die letzten Karten beginnen die Reihen: { $cards }.
nimmt-round-start = -# Runde { $round } ist ausgeteilt. Die Reihen beginnen mit { $cards }.
nimmt-round-end = 🏁 **Runde { $round } ist vorbei:** { $taken }
nimmt-review-turn = **Runde { $round }, Zug { $turn }.** Deine Hand: { $hand }
nimmt-review-low =
    Deine { $card } passt in keine Reihe.{ $waiting ->
        [0] {""}
       *[other] {" "}Noch zu legen: { $others }
    }
nimmt-review = Du hast die **{ $chosen }** gespielt. Die **{ $better }** des Experten spart im Schnitt **{ NUMBER($difference, minimumFractionDigits: 1) }** Hornochsen.
nimmt-review-row = Du hast **Reihe { $chosen }** genommen. **Reihe { $better }** spart laut Experte im Schnitt **{ NUMBER($difference, minimumFractionDigits: 1) }** Hornochsen.
nimmt-review-fair = -# Beurteilt nur nach dem, was du wissen konntest, nicht nach dem Ausgang.
nimmt-now-row = **Reihe { $row }** kostet sofort { $bullheads ->
        [one] einen Hornochsen
       *[other] { $bullheads } Hornochsen
    }.
nimmt-now-safe = Die **{ $card }** ist in diesem Zug so gut wie sicher.
nimmt-now-low = Die **{ $card }** passt in keine Reihe{ $condition }: { $chance } % Risiko für etwa { $bullheads ->
        [one] einen Hornochsen
       *[other] { $bullheads } Hornochsen
    }.
nimmt-now-sixth = Die **{ $card }** wird die sechste Karte in Reihe { $row }{ $condition }: { $chance } % Risiko für etwa { $bullheads ->
        [one] einen Hornochsen
       *[other] { $bullheads } Hornochsen
    }.
nimmt-if-certain = , und keine Karte kann ihr zuvorkommen
nimmt-if-unchanged = , außer eine niedrigere Karte ändert das vorher
nimmt-if-changed = , wenn niedrigere Karten vorher die Reihen verändern
nimmt-if-landing =
    , wenn dort vorher { $cards ->
        [1] eine Karte landet
       *[other] { $cards } Karten landen
    }
nimmt-if-taken =
    { $cards ->
        [0] , wenn vorher Reihe { $row } genommen wird
        [1] , wenn dort vorher eine Karte landet und Reihe { $row } genommen wird
       *[other] , wenn dort vorher { $cards } Karten landen und Reihe { $row } genommen wird
    }
nimmt-keeps = Dir bleibt die { $card }, die später in { $share } % der Simulationen etwa { $bullheads ->
        [one] einen Hornochsen
       *[other] { $bullheads } Hornochsen
    } nimmt.
nimmt-keeps-harmless = Dir bleibt die { $card }, die später selten eine Reihe nimmt.
nimmt-cause-row = **Vor allem** kostet Reihe { $row } sofort { $more ->
        [one] einen Hornochsen
       *[other] { $more } Hornochsen
    } mehr.
nimmt-cause-now = **Vor allem** nimmt die { $card } in diesem Zug im Schnitt { NUMBER($more, minimumFractionDigits: 1) } Hornochsen mehr.
nimmt-cause-kept = **Vor allem** ist es teurer, die { $card } zu behalten als die { $other }.
nimmt-cause-other =
    { "**" }Vor allem** nimmt deine { $card } nach { $is_row ->
        [1] der Wahl von Reihe
       *[0] der
    } { $choice } später im Schnitt { NUMBER($worse, minimumFractionDigits: 1) } Hornochsen statt { NUMBER($better, minimumFractionDigits: 1) }.
nimmt-cause-none = Die Simulationen zeigen keine einzelne Karte, die den Unterschied erklärt.
nimmt-retry = **Welche Karte würdest du jetzt spielen?**
nimmt-retry-row = **Welche Reihe würdest du jetzt nehmen?**
nimmt-retry-good = ✅ Die **{ $choice }** ist so gut wie alles, was der Experte findet.
nimmt-retry-bad = Die **{ $choice }** kostet **{ NUMBER($difference, minimumFractionDigits: 1) }** Hornochsen mehr als die beste.
nimmt-hint-safer = Das sind im Schnitt { NUMBER($risk, minimumFractionDigits: 1) }, bei der { $card } dagegen { NUMBER($other, minimumFractionDigits: 1) }.
nimmt-hint-kept = Behältst du sie, nimmt sie später in { $share } % der Simulationen etwa { $bullheads ->
        [one] einen Hornochsen
       *[other] { $bullheads } Hornochsen
    }.
nimmt-hint-cheapest = Sie kostet { $bullheads ->
        [one] einen Hornochsen
       *[other] { $bullheads } Hornochsen
    }, und keine Reihe ist billiger.
nimmt-hint-dearer = Sie kostet { $bullheads ->
        [one] einen Hornochsen
       *[other] { $bullheads } Hornochsen
    }, { $more } mehr als Reihe { $row }, aber der Experte erwartet, das gegenüber den anderen wieder aufzuholen.
nimmt-hint-draft = Sie schnitt am besten ab, als der Experte deine Hand zufällig ergänzte.
nimmt-hint-row = Reihe { $row }
nimmt-teach-start =
    Hornochsen 🐮 sind schlecht. { $is_classic ->
        [1] Karten folgen der nächstkleineren.
       *[0] {""}**Regeln** sagt, in welche Reihe eine Karte kommt.
    } Die sechste nimmt die Reihe.
nimmt-teach-take = Meist ist die billigste Reihe die beste. Deine Karte beginnt sie neu.
nimmt-rules-basics-title = So geht’s
nimmt-rules-basics =
    { "**" }Nimm so wenige Hornochsen 🐮 wie möglich.**
    1. Du hast zehn Karten. In jedem Zug wählen alle verdeckt eine.
    2. Die Karten werden von der niedrigsten zur höchsten angelegt, jede an die Reihe, deren letzte Karte am knappsten darunter liegt.
    3. **Die sechste Karte einer Reihe nimmt die anderen fünf** und beginnt die Reihe neu. Oben würde eine 45 die Reihe 2 nehmen.
    4. **Eine Karte unter allen Reihenenden** nimmt eine Reihe nach Wahl. Oben ist das jede Karte unter 14.
    5. Zehn Züge sind eine Runde. { $rounds ->
        [0] Hat danach jemand { $target } erreicht,
        [one] Nach einer Runde
       *[other] Nach { $rounds } Runden
    } gewinnt die niedrigste Punktzahl.
    -# Die 55 hat 7 Hornochsen; 11, 22, 33 … haben 5; 10, 20, 30 … haben 3; 5, 15, 25 … haben 2; alle anderen 1.
    -# 6 nimmt! ist von Wolfgang Kramer und erscheint bei AMIGO.
nimmt-rules-example-title = Ein Beispielzug
nimmt-rules-example =
    Die Reihen endeten mit 14, 44, 55 und 90, Reihe 2 war voll. Drei Personen decken **20**, **45** und **61** auf; das Bild zeigt das Ergebnis.
    - Die **20** kommt zuerst, hinter die 14.
    - Die **45** gehört hinter die 44, wäre dort aber die sechste Karte. Wer sie gespielt hat, nimmt 37, 39, 40, 41 und 44 mit 11 Hornochsen, und die 45 beginnt die Reihe neu.
    - Die **61** kommt hinter die 55, die nächste Karte darunter.

    Ein Ring markiert die eben gelegten Karten. Das rote Feld ist das sechste, und die Zahl daneben sagt, was die Reihe kostet.
nimmt-rules-variants-title = Varianten
nimmt-rules-variants =
    Wähle eine mit `/nimmt variant`.
    - **Taktik:** Im Spiel sind nur zehn Karten pro Person und vier dazu. Jede Karte, die du noch nicht gesehen hast, hat jemand auf der Hand.
    - **Logik:** Dieselben Karten liegen offen, und reihum nehmen alle eine, bis sie zehn haben. Die letzten vier beginnen die Reihen. Unsere Festlegung: Die erste Wahl wandert jede Runde einen Platz weiter.
    - **Profi:** Eine Karte darf auch links an eine Reihe, wenn sie unter der ersten Karte liegt. Sie kommt dorthin, wo der Abstand am kleinsten ist, und die sechste Karte nimmt die Reihe an beiden Enden. Passt sie nirgends, nimmt sie eine Reihe nach Wahl. Unsere Festlegung: Bei gleichem Abstand gewinnt das rechte Ende. Lässt sich mit Taktik oder Logik verbinden.
    - **Gerade und Ungerade**, **Bergsteigen**, **Springende Kuh** und **Zahlendreher** sind die Fankarten der Jubiläumsausgabe. Jede hat ihre eigene Seite.

    Mit `target` endet das Spiel woanders als bei 66, mit `rounds` nach einer festen Rundenzahl.
nimmt-rules-even-odd-title = Gerade und Ungerade
nimmt-rules-even-odd =
    { "**" }In eine Reihe passen nur gerade oder nur ungerade Karten.** Alles andere steht unter *So geht’s*.
    - Der Marker liegt an der Reihe mit der niedrigsten letzten Karte. Ist diese gerade, passen dort nur gerade Karten, sonst nur ungerade.
    - Jede andere Karte übergeht diese Reihe. Passt sie dann nirgends, nimmt sie eine der vier Reihen nach Wahl.
    - Immer wenn eine Reihe genommen wurde, wird der Marker neu gelegt.

    Oben zeigt der Marker die Endziffern, die in Reihe 1 passen. Eine 16 kommt dorthin, aber eine 17 passt in keine Reihe.
    -# Eine Fankarte der Jubiläumsausgabe. Einzelheiten können vom gedruckten Spiel abweichen.
nimmt-rules-mountain-title = Bergsteigen
nimmt-rules-mountain =
    { "**" }Die Reihe mit dem Berg läuft abwärts.** Alles andere steht unter *So geht’s*.
    - In diese Reihe passen nur Karten unter ihrer letzten Karte.
    - Eine Karte kommt in die passende Reihe mit dem kleinsten Abstand. Bei gleichem Abstand gewinnt der Berg.
    - Der Berg beginnt jede Runde an Reihe 4. Immer wenn eine Reihe genommen wurde, wandert er weiter: 4, 3, 2, 1, 2, 3, 4 und so fort.

    Oben kommt eine 70 hinter die 83, eine 5 ebenso. Eine 60 kommt hinter die 55, denn die liegt näher.
    -# Eine Fankarte der Jubiläumsausgabe. Einzelheiten können vom gedruckten Spiel abweichen.
nimmt-rules-cow-title = Springende Kuh
nimmt-rules-cow =
    { "**" }Die Kuh belegt einen der fünf Plätze einer Reihe,** also nimmt dort schon die fünfte Zahlenkarte die Reihe. Alles andere steht unter *So geht’s*.
    - Sie beginnt in der Reihe mit der niedrigsten Karte und hat keine Hornochsen.
    - Kommt eine Karte in ihre Reihe oder beginnt sie neu, springt die Kuh in die andere Reihe, die am niedrigsten endet.
    - Liegen dort fünf Karten, nimmt dieselbe Person alle außer der letzten, und die Kuh springt weiter.

    Oben kommt eine 20 in Reihe 1 und schickt die Kuh in Reihe 2. Wer die 20 gespielt hat, nimmt 37, 39, 40 und 41, und die Kuh springt zurück in Reihe 1.
    -# Eine Fankarte der Jubiläumsausgabe. Einzelheiten können vom gedruckten Spiel abweichen.
nimmt-rules-flip-title = Zahlendreher
nimmt-rules-flip =
    { "**" }Einmal pro Runde darfst du eine Karte mit vertauschten Ziffern spielen.** Tippe auf **🔄 Drehen…** und dann auf die Karte. Alles andere steht unter *So geht’s*.
    - 27 zählt als 72, 9 als 90 und 90 als 9. Karten ab 100 lassen sich nicht drehen.
    - Die gedrehte Zahl entscheidet, wann und wo die Karte angelegt wird. Bei gleichen Zahlen kommt die gedrehte zuerst.
    - Sobald sie liegt, zählt sie wie aufgedruckt.

    Oben kam die 27 als 72 hinter die 68. Reihe 3 endet jetzt auf 27, also würde ihr eine 30 folgen.
    -# Eine Fankarte der Jubiläumsausgabe. Einzelheiten können vom gedruckten Spiel abweichen.

## Nichts als Ärger

command-aerger = Eröffnet einen Tisch für Nichts als Ärger, das Laufspiel mit Aktionskarten (2 bis 6 Personen)
aerger-option-ending = Wann das Spiel endet (Standard: Wettlauf)
aerger-option-teams = In Paaren spielen, zu viert oder zu sechst (Standard: aus)
aerger-option-cards = Ohne Karten bleibt das reine Würfelspiel
aerger-ending-race = Wettlauf: Wer zuerst im Ziel ist, gewinnt
aerger-ending-timed = Auf Zeit: Die meisten Figuren im Ziel gewinnen
aerger-ending-deck = Stapel: Ende mit der letzten Karte
aerger-ending-turns = Nach Zügen: Wer am Ende vorn liegt, gewinnt
aerger-teams-off = Keine Teams
aerger-teams-four = Teams: zuerst 4 Figuren im Ziel
aerger-teams-three = Teams: Ende, wenn eine Farbe 3 im Ziel hat
aerger-cards-on = Mit Karten
aerger-cards-off = Ohne Karten
aerger-drawing-auto = Automatisch ziehen
aerger-drawing-strict = Strenges Ziehen
aerger-option-counters = Wie Konter gespielt werden (Standard: von selbst, wenn dir etwas droht)
aerger-counters-ready = Bereite Konter: Sie spielen sich selbst
aerger-counters-secret = Geheime Konter: alle fragen
aerger-hitting-compulsory = Schlagzwang
aerger-shortcut-off = Keine Abkürzung rückwärts
aerger-lasts = Spieldauer: { $time }
aerger-length-timed = Auf Zeit: { $time }
aerger-length-short = Kurz · { $time }
aerger-length-full = Wettlauf · { $time }
aerger-length-turns =
    { $turns ->
        [one] Ein Zug pro Person
       *[other] { $turns } Züge pro Person
    }
aerger-own-deck = Eigener Stapel des Servers
aerger-preset-standard = Standardstapel
aerger-preset-published = Nur veröffentlichte Karten
aerger-preset-classic = Alter Stapel mit 55
aerger-house-top =
    ### Hausregeln
    Neue Tische auf diesem Server spielen damit. Der Stapel hat **{ $cards }** Karten.
aerger-house-card = Karte wählen, um ihre Anzahl zu ändern
aerger-deck-too-small = Ein Stapel braucht außer Trio mindestens 10 Karten. Füge erst andere hinzu.
aerger-deck-bottom-half = Nimm, Gib und Gesetz liegen in der unteren Hälfte und dürfen darum höchstens der halbe Stapel sein.
aerger-deck-setbacks = Bombe und Duell dürfen höchstens ein Viertel des Stapels sein, sonst endet ein Rennen kaum.
aerger-minutes-need-timed = Eine Dauer passt nicht zu diesem Spielende.
aerger-turns-need-their-ending = Eine Zahl von Zügen passt nicht zu diesem Spielende.
aerger-deck-needs-cards = Ein Spiel ohne Karten kann nicht mit dem Stapel enden. Ändere `ending` oder `cards`.
aerger-teams-need-pairs = Teams brauchen 4 oder 6 Plätze, also mehr Mitspielende oder Computer.
aerger-name = Nichts als Ärger
aerger-pitch = Das Laufspiel mit Aktionskarten: Bring deine Figuren ins Ziel und mach unterwegs Ärger.
aerger-score =
    { $score } { $score ->
        [one] Figur
       *[other] Figuren
    } im Ziel
aerger-average = { NUMBER($value, minimumFractionDigits: 1) } Treffer pro Partie
aerger-stats = Figuren geschlagen: { $hits } · verloren: { $losses }
aerger-colour-own = eigene Figur
aerger-colour-partner = Partner { $name }
aerger-own-pawn = Figur { $number }
aerger-pawn-spoken =
    { $own ->
        [1] deine Figur { $number }
       *[0] Figur { $number } von { $name }
    }
aerger-pawn-plain = Figur { $number }
aerger-place-distance = noch { $squares }
aerger-steps-shortcut = ⚠️ Abkürzung ins Ziel
aerger-own-pawns = Figuren { $numbers }
aerger-from-base = { $pawn } aus dem Haus
aerger-place-base = Haus
aerger-place-entry = Start
aerger-place-square = Feld { $square }
aerger-place-goal = Ziel { $depth }
aerger-bomb-square = Feld { $square }
aerger-way-hits = schlägt { $colours }
aerger-way-joins = neben { $colours }
aerger-way-meets = kann { $colours } schlagen
aerger-turn-of = { $emoji } { $name } ist dran
aerger-waiting = Warten auf { $player }.
aerger-you-are = Du: { $emoji }
aerger-standing =
    { $name }: { $pawns } im Ziel{ $cards ->
        [none] { "" }
        [one] , 1 Karte
       *[other] , { $cards } Karten
    }
aerger-partner = In deinem Team: { $player }
aerger-teach-start = Bring deine Figuren einmal herum ins Ziel. Eine 6 holt eine heraus, und du würfelst noch einmal.
aerger-teach-end =
    Nach { $ending ->
        [deck] der letzten Karte
        [turns] dem letzten Zug
       *[timed] Ablauf der Zeit
    } gewinnt, wer die meisten Figuren im Ziel hat{ $ending ->
        [turns] , dann die meisten Felder.
       *[other] .
    }
aerger-teach-draw =
    { $drawing ->
        [strict] Nach dem Würfeln hast du 6 Sekunden, um eine Karte zu ziehen, bis du fünf hast.
       *[auto] Nach dem Würfeln ziehst du eine Karte, bis du fünf hast.
    }
aerger-teach-sofort = Eine ⚡ SOFORT-Karte wirkt, sobald sie gezogen wird. Niemand kann sie stoppen.
aerger-teach-card = Statt zu würfeln, darfst du eine Karte spielen. Tippe sie an, um sie zu lesen.
aerger-teach-hit = Schlagen schickt alle auf dem Feld ins Haus. Du darfst dich auch dazustellen.
aerger-teach-counter = Ein Konter stoppt die Karte und kostet dich keinen Zug.
aerger-teach-karate = Karate rettet deine Figur und kostet dich keinen Zug.
aerger-steps =
    { $steps } { $back ->
        [1] zurück
       *[0] vor
    }
aerger-button-switches =
    { $spoken ->
        [1] Schalter
       *[0] ⚙️
    }
aerger-button-cards = Karten { $faces }
aerger-button-always-roll = Immer würfeln
aerger-button-auto-roll =
    Auto-Würfeln: { $on ->
        [1] an
       *[0] aus
    }
aerger-auto-roll-hint = -# **Auto-Würfeln** würfelt für dich, solange du keine Karte hast.
aerger-ask-me-hint = -# **Frag mich** fragt dich bei jeder gegnerischen Karte und jedem Schlag gegen deine Figuren, solange du Karten hast. Sonst spielen sich deine Konter 🛡️ selbst.
aerger-waiting-picked = Du hast gewählt. Wir warten auf die anderen.
aerger-deck-left = Stapel: { $cards }
aerger-trance =
    -# 🌀 { $name } ist noch { $turns ->
        [one] einen Zug
       *[other] { $turns } Züge
    } lang von { $master } hypnotisiert.
aerger-snail = -# 🐌 Solange { $name } ganz hinten liegt, zieht { $name } jede gegnerische 5 und 6 mit.
aerger-turn-count =
    Zug { $turn }{ $turns ->
        [0] { "" }
       *[other] /{ $turns }
    }
aerger-overtime = ⏱️ Verlängerung für { $names }: Die nächste Figur im Ziel gewinnt.
aerger-progress = Zug { $turn } · { $pawns } im Ziel
aerger-end-race = Eine Farbe hat alle Figuren im Ziel und gewinnt damit das Rennen.
aerger-end-turns = Nach dem letzten Zug entscheiden die Figuren im Ziel, dann die Felder.
aerger-margin =
    { $squares ->
        [0] Mit **{ $pawns }** { $pawns ->
            [one] Figur
           *[other] Figuren
        } im Ziel.
        [one] Mit **einem Feld** Vorsprung.
       *[other] Mit **{ $squares } Feldern** Vorsprung.
    }
aerger-squares = { $squares } Felder
aerger-highlight-losses = ✨ { $name } musste { $times }-mal zurück.
aerger-highlight-hits = 💥 { $name } hat { $pawns } Figuren geschlagen.
aerger-end-four = Ein Team hat vier Figuren im Ziel und gewinnt damit.
aerger-end-three = Eine Farbe hat drei Figuren im Ziel; das Team mit den meisten gewinnt.
aerger-end-count =
    Damit endet die Partie. Die meisten Figuren im Ziel gewinnen{ $can_tie ->
        [1] , bei Gleichstand gemeinsam.
       *[0] .
    }
aerger-end-overtime = Diese Figur hat die Verlängerung entschieden.
aerger-ask-gesetz = **Gesetz:** Karte oder aussetzen.
aerger-ask-turn =
    { $cards ->
        [0] {""}**Du bist dran.**
       *[other] {""}**Würfle, oder spiel eine Karte.**
    }
aerger-ask-move =
    { $player }{ $steps ->
        [0] : { $asked }
       *[other] {" "}zieht { $way }. { $asked }
    }
aerger-ask-own-move =
    { $steps ->
        [0] {""}**{ $asked }**
       *[other] {""}**Zieh { $way }.** { $asked }
    }
aerger-which-pawn = Welche Figur?
aerger-hit-or-join = Schlagen oder danebenstellen?
aerger-which-move = Welcher Zug?
aerger-ask-six = **Das kannst du nicht kontern. Vorher Denkste als 6 spielen?**
aerger-ask-window = **Kontert jemand?**
aerger-ask-strike = { $attacker } will { $pawns } schlagen. **Spielt jemand Karate?**
aerger-ask-draw = { $player } darf eine Karte ziehen.
aerger-ask-discard = { $player } muss bis auf zwei Karten abwerfen.
aerger-ask-secret = Alle Gefragten wählen verdeckt: Tippe auf **Meine Hand**.
aerger-pick-give = **Was gibst du** { $player }?
aerger-champion-rule = -# 🏆 Champion: Der höchste Wurf zieht seine Summe, bei Gleichstand alle anderen. Eine 6 bringt eine Figur heraus.
aerger-pick-discard = **Deine Diät erlaubt zwei Karten. Welche wirfst du ab?**
aerger-pick-number = **Wähle verdeckt eine Zahl.** Hat sie sonst niemand, ziehst du so weit plus 5.
aerger-pick-sign = **Wähle verdeckt ein Zeichen.** Wer gewinnt, zieht 11.
aerger-number = Zahl { $number }
aerger-sign-rock = ✊ Stein
aerger-sign-paper = ✋ Papier
aerger-sign-scissors = ✌️ Schere
aerger-choose-move = Wähle einen Zug
aerger-choose = Wähle aus
aerger-choose-play = Wie spielst du sie?
aerger-only-play = Ausspielen?
aerger-choose-own = Welche deiner Figuren?
aerger-choose-near = In wessen Nähe?
aerger-choose-square = Welches Feld? Dabei steht, welcher Wurf trifft.
aerger-choose-opponent = Wer soll für dich würfeln?
aerger-choose-line = Vor welcher Figur stellen sich die anderen auf?
aerger-choose-driver = Welche Figur fährt rückwärts?
aerger-button-roll = Würfeln 🎲
aerger-button-pass = Passen
aerger-button-stay = Stehen bleiben
aerger-button-three-dice = Lieber drei Würfel
aerger-button-sit-out = Aussetzen
aerger-button-draw = Karte ziehen
aerger-button-no-draw = Keine Karte
aerger-button-back = Zurück
aerger-button-play = { $card } spielen
aerger-button-as-six = { $card } als 6 spielen
aerger-button-as-counter = Mit { $card } kontern
aerger-button-against = { $card } gegen { $pawn }
aerger-button-automatic =
    { $on ->
        [1] Auto-Ziehen: an
       *[0] Auto-Ziehen: aus
    }
aerger-button-ask-me =
    Frag mich: { $on ->
        [1] an
       *[0] aus
    }
aerger-no-counter = -# Du hast keinen. Unter { $switches } schaltest du diese Fragen ab.
aerger-ready-aetsch = -# 🛡️ **{ $card } ist bereit:** Es stoppt die nächste Karte, die deine Figuren bedroht, dich hypnotisiert oder dich kontert, sofern sie niemanden sonst betrifft.
aerger-ready-denkste = -# 🛡️ **{ $card } ist bereit:** Es stoppt die nächste Karte, die deine Figuren bedroht, dich hypnotisiert oder dich kontert.
aerger-ready-karate = -# 🛡️ **{ $card } ist bereit:** Es schickt den nächsten Gegner heim, der dich schlägt.
aerger-kept-back = -# **{ $card } ist zurückgehalten** und spielt sich nicht selbst.
aerger-button-keep-back = { $card } zurückhalten
aerger-button-make-ready = { $card } bereit machen
aerger-card-too-late = Ein anderer Zug oder die Uhr war schneller, deine Karte wurde nicht gespielt. Du behältst sie.
aerger-unplayable = 🚫 **Geht gerade nicht:** { $why }
aerger-why-not-your-turn = Du spielst sie in deinem Zug, statt zu würfeln.
aerger-why-turn-begun = Du hast in diesem Zug schon gewürfelt oder eine Karte gespielt.
aerger-why-wait = Warte, bis ein Zug beginnt oder eine Karte angesagt wird.
aerger-why-passed = Bei dieser Karte hast du gepasst.
aerger-why-own-card = Deine eigene Karte kannst du nicht kontern.
aerger-why-against-aetsch = Gegen Ätsch hilft Denkste nicht.
aerger-why-third-player = Die eben gespielte Karte betrifft auch Dritte.
aerger-why-nothing-to-counter = Sie kontert eine Karte, die jemand anderes gerade gespielt hat.
aerger-why-gesetz = Unter dem Gesetz gilt sie nicht als 6.
aerger-why-duell = Du und die Gegenseite braucht je eine Figur auf der Bahn.
aerger-why-tausch = Du und die Gegenseite braucht je eine Figur auf der Bahn, auf verschiedenen Feldern.
aerger-why-marathon = Keine deiner Figuren kann noch weiter.
aerger-why-trio = Du hast keine drei Figuren, die je 3 ziehen können.
aerger-why-siebenmeilenstiefel = Keine deiner Figuren kann volle 7 oder 14 ziehen.
aerger-why-geburtstag = Niemand sonst hat eine Karte.
aerger-why-polonaise = Du brauchst eine Figur auf der Bahn, und deine vorderste muss 5 ziehen können.
aerger-why-rueckwaertsgang = Keine Figur auf der Bahn kann 4 zurückziehen.
aerger-why-startschuss = Auf keinem Startfeld steht eine Figur.
aerger-why-hypnose = Die ganze Gegenseite ist schon hypnotisiert.
aerger-why-polonaise-printed = Du brauchst eine Figur auf der Bahn, und dort eine weitere, die noch nicht in der Reihe steht.
aerger-why-schneckenbonus = Du musst ganz hinten liegen und darfst den Bonus noch nicht haben. Erst zählen Figuren im Ziel, dann gelaufene Felder.
aerger-why-karate = Sie antwortet auf eine fremde Figur, die eine von deinen schlägt.
aerger-why-geisterfahrer = Du brauchst eine Figur auf der Bahn, die rückwärts ziehen kann.
aerger-why-hypnotised = Du bist hypnotisiert und spielst keine Karte, bis du aufwachst.
aerger-why-passed-hit = Du hast bei diesem Angriff gepasst.
aerger-plays-plain = { $player } spielt **{ $card }**.
aerger-plays-duell = { $player } spielt **{ $card }**: { $own } fordert { $other } heraus.
aerger-plays-tausch = { $player } spielt **{ $card }**, um { $own } gegen { $other } zu tauschen.
aerger-plays-steps = { $player } spielt **{ $card }**: { $target } geht { $way }.
aerger-stands = **{ $card }** gilt also doch.
aerger-open-again = { "**" }{ $card }** von { $name } ist also wieder offen.
aerger-plays-aimed = { $player } spielt **{ $card }** auf { $target }.
aerger-plays-six = { $player } spielt **{ $card }** als 6.
aerger-plays-counter = { $player } kontert mit **{ $card }**.
aerger-sofort = ⚡ { $player } zieht **{ $card }**: *{ $effect }*
aerger-event-voided = 🚫 { $card } von { $name } ist ungültig.
aerger-event-lapsed = { $card } von { $name } hat das Ziel verloren und verfällt.
aerger-news-hit-me =
    💥 **{ $own ->
        [1] Du schlägst dich selbst
       *[0] { $name } schlägt dich
    }:** { $pawns } ins Haus{ $card ->
        [0] { "" }
       *[other] { " " }({ $card })
    }
aerger-news-hit =
    💥 { $own ->
        [1] Du schlägst
       *[0] { $name } schlägt
    } { $whom ->
        [0] niemanden
       *[other] { $whom }
    }{ $card ->
        [0] { "" }
       *[other] { " " }({ $card })
    }
aerger-news-karate =
    🥋 { $own ->
        [1] { "" }**Dein Karate rettet dich** vor { $attacker }
       *[0] { $attacker ->
            [0] { "" }**Du schlägst { $name }, aber Karate kontert**
           *[other] { $attacker } schlägt { $name }, aber Karate kontert
        }
    }: { $pawn } muss selbst raus.
aerger-news-countered =
    { $own ->
        [1] { "" }**Du stoppst mit { $card }**
       *[0] { $name } stoppt mit { $card }
    } { $victim ->
        [0] { "" }**deine Karte { $stopped }**
       *[other] die Karte { $stopped } von { $victim }
    }.
aerger-news-played =
    { $own ->
        [1] Du spielst
       *[0] { $name } spielt
    } { $card }{ $target ->
        [0] .
       *[other] { " " }gegen { $target }.
    }
aerger-news-hypnotised = 🌀 **{ $name } hypnotisiert dich.**
aerger-news-rolls-for =
    🌀 { $own ->
        [1] Du würfelst für { $master }.
       *[0] { $name } würfelt für dich.
    }
aerger-news-swapped =
    { $own ->
        [1] Du tauschst
       *[0] { "" }**{ $name } tauscht**
    } { $own_pawn } gegen { $other }{ $card ->
        [0] { "" }
       *[other] { " " }({ $card })
    }
aerger-news-pushed =
    { $card ->
        [0] { $name }
       *[other] { $card }{ $own ->
            [1] { "" }
           *[0] { " " }von { $name }
        }
    } bewegt dich: { $pawn }{ $way ->
        [0] { "" }
       *[other] , { $way }
    }
aerger-news-moved =
    { $own ->
        [1] Du bewegst
       *[0] { $name } bewegt
    } { $pawn }: { $place }{ $card ->
        [0] { "" }
       *[other] { " " }({ $card })
    }
aerger-news-home =
    🏁 { $own ->
        [1] { "" }**Du bringst** { $pawn } **ins Ziel**
       *[0] { $name } bringt { $pawn } ins Ziel
    }{ $card ->
        [0] { "" }
       *[other] { " " }({ $card })
    }
aerger-news-rolled =
    Du würfelst { $dice }{ $stuck ->
        [1] , ohne Zug.
       *[0] .
    }
aerger-news-instant =
    ⚡ { $own ->
        [1] Du ziehst
       *[0] { $name } zieht
    } **{ $card }**.
aerger-news-drew =
    -# { $giver ->
        [0] Du ziehst
       *[other] Von { $giver } bekommst du
    } **{ $card }**{ $gist ->
        [0] .
       *[other] : { $gist }
    }{ $ready ->
        [1] { " " }Spielt sich selbst.
       *[0] { "" }
    }
aerger-news-bonus = 🐌 Du bekommst auch die fremde { $pips }.
aerger-news-sat-out = Du setzt aus.
aerger-news-woke = 🌀 Du bist wieder wach.
aerger-news-diet-over = 🥕 Deine Diät ist vorbei.
aerger-news-bonus-over = 🐌 Du bist nicht mehr hinten, dein Bonus endet.
aerger-champion =
    { $count ->
        [one] { $names } hat die höchste Summe.
       *[other] { $names } teilen sich die höchste Summe, also ziehen die anderen.
    }
aerger-picks = Gewählt: { $picks }.
aerger-handed =
    { $count ->
        [0] Niemand hat eine Karte abzugeben.
        [one] Eine Karte wechselt die Hand.
       *[other] { $count } Karten wechseln die Hand.
    }
aerger-gave = Deine Karte { $card } ging an { $name }.
aerger-got = Du hast { $card } von { $name } bekommen.
aerger-time-up =
    { $count ->
        [0] ⏱️ Die Zeit ist um.
       *[other] ⏱️ Die Zeit ist um, und { $names } liegen gleichauf. Wer von ihnen zuerst eine Figur ins Ziel bringt, gewinnt.
    }
aerger-event-reshuffled = Die Ablage wird zu einem neuen Stapel gemischt.
aerger-event-deck-out = Das war die letzte Karte.
aerger-event-signs-tied = Das ist das dritte Unentschieden, also zieht niemand.
aerger-turns-out = Der letzte Zug ist gespielt. Es zählen die Figuren im Ziel, dann die gelaufenen Felder: { $covered }
aerger-beside = neben { $colours }
aerger-rolls = würfelt { $pips }
aerger-moves = setzt { $pawn } auf { $place }
aerger-swaps = tauscht { $own } mit { $other }
aerger-shortcut = (rückwärts über den Start: eine Abkürzung zum Ziel)
aerger-event-no-draw = zieht keine Karte
aerger-hit = schickt { $pawns } ins Haus 💥
aerger-missed = trifft niemanden
aerger-drew = nimmt eine Karte
aerger-drew-card = nimmt die Karte **{ $card }**
aerger-event-stuck = kann nicht ziehen
aerger-event-stayed = bleibt stehen
aerger-event-sat-out = setzt aus
aerger-event-discarded = wirft eine Karte ab
aerger-discards = wirft { $count } Karten ab
aerger-event-diet-over = beendet die Diät
aerger-event-woke = erwacht aus der Hypnose
aerger-event-bonus-over = verliert mit dem letzten Platz auch den Schneckenbonus
aerger-rolls-for = spielt unter Hypnose 🌀 für { $name }
aerger-takes-bonus = sagt „Danke!“ für die { $pips } 🐌
aerger-lines-up = stellt { $pawns } ab Feld { $square } vor { $pawn } auf
aerger-house-made = Hauskarte
aerger-card-champion = Champion
aerger-card-diaet = Diät
aerger-card-chance = Die Chance
aerger-card-gesetz = Gesetz
aerger-card-gib = Gib
aerger-card-grossmut = Großmut
aerger-card-knobelrunde = Knobelrunde
aerger-card-nimm = Nimm
aerger-card-aetsch = Ätsch
aerger-card-denkste = Denkste
aerger-card-bombe = Bombe
aerger-card-duell = Duell
aerger-card-marathon = Marathon
aerger-card-trio = Trio
aerger-card-siebenmeilenstiefel = Siebenmeilenstiefel
aerger-card-geburtstag = Geburtstag
aerger-card-polonaise = Haus-Polonaise
aerger-card-rueckwaertsgang = Rückwärtsgang
aerger-card-startschuss = Startschuss
aerger-card-tausch = Tausch
aerger-card-hypnose = Hypnose
aerger-card-polonaise-printed = Polonaise
aerger-card-schneckenbonus = Schneckenbonus
aerger-card-karate = Karate
aerger-card-geisterfahrer = Geisterfahrer
aerger-effect-champion = Alle werfen zwei Würfel. Wer allein am höchsten wirft, darf so weit ziehen; bei Gleichstand oben ziehen alle anderen ihre Summe. Eine 6 bringt stattdessen eine Figur heraus.
aerger-effect-diaet = Wer sie zieht, darf bis zur nächsten gewürfelten 1 nur zwei Karten 🥕 halten.
aerger-effect-chance = Alle stellen eine Figur, die noch nicht im Ziel ist, auf das Feld vor dem Ziel der Person, die die Karte gezogen hat.
aerger-effect-gesetz = Je einen Zug lang würfelt niemand: Karte spielen oder aussetzen.
aerger-effect-gib = Alle geben eine Karte ihrer Wahl an die Person vor ihnen.
aerger-effect-grossmut = Wer sie zieht, muss eine fremde Figur bewegen, um 12 oder um drei Würfel. Eine 6 darunter bringt eine eigene Figur heraus.
aerger-effect-knobelrunde = Alle wählen verdeckt 0 bis 5; wer eine Zahl allein hat, zieht sie plus 5. Zu zweit geht es mit Schere, Stein, Papier um 11.
aerger-effect-nimm = Alle ziehen blind eine Karte bei der Person vor ihnen.
aerger-effect-aetsch = Stoppt eine eben gespielte Karte, außer sie betrifft auch Dritte. Denkste hilft dagegen nicht.
aerger-effect-denkste = Stoppt eine eben gespielte Karte, oder gibt dir eine 6 samt Extrawurf, egal wer dran ist.
aerger-effect-bombe = Wähle ein Feld und würfle. Alle Figuren auf der Bahn, die höchstens so weit weg stehen, gehen ins Haus, auch deine.
aerger-effect-duell = Eine deiner Figuren auf der Bahn fordert eine gegnerische. Beide würfeln, die niedrigere geht ins Haus.
aerger-effect-marathon = Eine deiner Figuren läuft Wurf um Wurf, bis eine 6 fällt oder ein Wurf nicht passt. Schlagen kann sie nur am Ende.
aerger-effect-trio = Drei deiner Figuren ziehen je 3. Zu fünft und zu sechst nicht im Stapel.
aerger-effect-siebenmeilenstiefel = Eine deiner Figuren zieht 7 oder 14.
aerger-effect-geburtstag = Wer sie spielt, bekommt von allen anderen eine Karte ihrer Wahl.
aerger-effect-polonaise = Von allen zieht die vorderste Figur auf der Bahn 5, geschlagen wird nicht.
aerger-effect-rueckwaertsgang = Eine beliebige Figur auf der Bahn geht 4 zurück.
aerger-effect-startschuss = Eine Figur auf irgendeinem Startfeld zieht 5, vor oder zurück.
aerger-effect-tausch = Eine deiner Figuren auf der Bahn tauscht den Platz mit einer gegnerischen, geschlagen wird nicht.
aerger-effect-hypnose = Zwei Züge lang spielt jemand von der Gegenseite keine Karte und würfelt für die Person, die hypnotisiert.
aerger-effect-polonaise-printed = Alle anderen Figuren auf der Bahn stellen sich der Reihe nach direkt vor einer von deinen auf. Geschlagen wird nicht.
aerger-effect-schneckenbonus = Solange du ganz hinten liegst, ziehst du jede 5 und 6 mit, die jemand von der Gegenseite im eigenen Zug würfelt.
aerger-effect-karate = Schlägt eine Figur eine von deinen, muss stattdessen die angreifende zurück ins Haus.
aerger-effect-geisterfahrer = Eine deiner Figuren auf der Bahn fährt einen Wurf weit rückwärts und schickt alle im Weg ins Haus, auch deine. Eine 6 holt stattdessen eine Figur heraus, falls eine wartet.
aerger-gist-champion = Alle würfeln. Der höchste Wurf zieht.
aerger-gist-diaet = Nur zwei Karten bis zur nächsten 1.
aerger-gist-chance = Je eine Figur kommt vors Ziel dessen, der sie zog.
aerger-gist-gesetz = Eine Runde lang würfelt niemand.
aerger-gist-gib = Alle geben eine Karte ihrer Wahl weiter.
aerger-gist-grossmut = Wer sie zog, bewegt eine fremde Figur.
aerger-gist-knobelrunde = Eine geheime Wahl entscheidet, wer zieht.
aerger-gist-nimm = Alle nehmen von nebenan eine Karte.
aerger-gist-aetsch = Stoppt eine Karte zwischen zweien.
aerger-gist-denkste = Stoppt eine Karte oder gilt als 6.
aerger-gist-bombe = Schlägt alle Figuren nahe einem Feld.
aerger-gist-duell = Zwei würfeln. Wer verliert, geht ins Haus.
aerger-gist-marathon = Eine Figur läuft, bis eine 6 fällt.
aerger-gist-trio = Drei Figuren ziehen je 3.
aerger-gist-siebenmeilenstiefel = Eine Figur zieht 7 oder 14.
aerger-gist-geburtstag = Von allen eine Karte als Geschenk.
aerger-gist-polonaise = Jede vorderste Figur zieht 5.
aerger-gist-rueckwaertsgang = Eine beliebige Figur geht 4 zurück.
aerger-gist-startschuss = Eine Figur auf dem Start geht 5 vor oder zurück.
aerger-gist-tausch = Zwei Figuren tauschen die Plätze.
aerger-gist-hypnose = Wer hypnotisiert, bekommt zwei Züge eines Gegners.
aerger-gist-polonaise-printed = Alle Figuren reihen sich vor einer gewählten auf.
aerger-gist-schneckenbonus = Wer hinten liegt, zieht fremde 5 und 6 mit.
aerger-gist-karate = Stattdessen geht der Angreifer ins Haus.
aerger-gist-geisterfahrer = Eine Figur fährt zurück und schlägt alle im Weg.
aerger-rules-example = Blau hat eine 4 gewürfelt, Figur 1 von Feld 11 auf Feld 15 gezogen und Figur 1 von Grün ins Haus geschickt.
aerger-rules-basics-title = So geht’s
aerger-rules-basics =
    { "**" }Bring zuerst alle deine Figuren ums Brett und in dein Ziel.**
    1. Wenn du dran bist, tippe auf **Würfeln** oder spiel eine Karte.
    2. Ein Wurf bewegt eine Figur. Eine 6 holt eine Figur aus deinem Haus, und du würfelst noch einmal.
    3. { $must_hit ->
        [1] Landest du bei einem Gegner, **schlägst** du, und alles dort geht ins Haus. Hier musst du schlagen, wenn du kannst.
       *[0] Landest du bei einer anderen Farbe, wählst du: **schlagen**, dann geht alles dort ins Haus, oder **danebenstellen**.
    }
    4. { $has_cards ->
        [0] Dieser Tisch spielt ohne Karten.
       *[1] Nach dem Würfeln ziehst du eine Karte, bis du fünf hast. Tippe eine Karte an, um sie vor dem Spielen zu lesen.
    }

    { "**" }Beispiel oben:** Blau hat eine 4 gewürfelt, Figur 1 auf Feld 15 gezogen und Figur 1 von Grün geschlagen, die wieder im Haus steht. 🏁 zählt Figuren im Ziel, die Karte neben dem Namen die Handkarten.
    -# Nichts als Ärger ist Frank Starks Kartenerweiterung zu Mensch ärgere dich nicht.
aerger-rules-details-title = Würfeln, Schlagen und das Ziel
aerger-rules-details =
    - Bis zu vier Personen haben je vier Figuren auf 40 Feldern, fünf oder sechs je drei auf 48. Eine Figur beginnt auf dem Startfeld.
    - Ein Wurf wird von einer Figur ganz gezogen, und zwar immer, wenn es geht.
    - Solange Figuren im Haus stehen, muss eine 6 eine herausholen, und eine Figur auf deinem Startfeld zieht vor allen anderen.
    - Ohne Figur auf der Bahn hast du drei Versuche für eine 6.
    - Figuren dürfen ein Feld teilen. Schlagen schickt alle, die dort standen, ins Haus, auch deine und die deines Teams. Übersprungenen Figuren passiert nichts.
    - Figuren im Ziel sind sicher und bleiben dort. Man darf sie überspringen, aber auf jedes Zielfeld passt nur eine, und es geht weder übers Ziel hinaus noch rückwärts hinein.
    - Nach einem Würfelzug darfst du ziehen; verzichtest du, ist die Karte weg. Würfe für eine Karte bringen keine neue.
aerger-rules-cards-title = Karten spielen und kontern
aerger-rules-cards =
    Eine Karte ersetzt deinen Wurf, und nur, wenn sie sich ganz ausführen lässt. Sie darf Figuren aus dem Haus bewegen, außer sie verlangt eine Figur auf der Bahn; das Startfeld ist der erste Schritt. Bewegte Figuren dürfen schlagen, wenn nichts anderes dasteht.

    Ein Konter auf deiner Hand ist **bereit** 🛡️: Er spielt sich selbst gegen die nächste Karte, die deine Figuren bedroht, dich hypnotisiert oder dich kontert. Tippe ihn an, um ihn zurückzuhalten, oder schalte unter ⚙️ **Frag mich** ein, um jedes Mal selbst zu entscheiden. Auch ein Konter lässt sich kontern. Eine gekonterte Karte kostet trotzdem den Zug. **Ätsch** und **Denkste** sind JEDERZEIT-Karten: Sie kosten keinen Zug.
aerger-rules-sofort-title = SOFORT-Karten
aerger-rules-sofort = Sie wirken, sobald sie gezogen sind, und lassen sich nicht kontern. Mehrere ziehen reihum, beginnend bei der Person mit der Karte. Bei Champion und Großmut muss eine 6 eine eigene Figur aus dem Haus holen. Nimm, Gib und Gesetz liegen anfangs in der unteren Hälfte des Stapels.
aerger-rules-described-title = Karten aus Rezensionen
aerger-rules-described =
    Diese gedruckten Karten kennen wir aus Rezensionen: Spielwiese 57 (2000) zitiert Hypnose, Polonaise und Schneckenbonus, und ideen-kommode.de beschreibt Karate und Geisterfahrer. Die Einzelheiten haben wir festgelegt:
    - Unter Hypnose gelten die Würfel für die Person, die hypnotisiert hat, und sie wählt die Figur. Niemand zieht eine Karte.
    - Eine Polonaise stellt auf jedes Feld eine Figur, und keine ins Ziel.
    - Für den Schneckenbonus reicht ein geteilter letzter Platz. Er bringt keinen Extrawurf, und gefragt wird nur, wo es eine Wahl gibt.
    - Karate kostet keinen Zug und lässt sich kontern. Es rettet alle angegriffenen Figuren, auch vor einem Geisterfahrer, hilft aber nicht gegen Bombe oder Duell.

    Es folgen die, die dieser Stapel enthält.
aerger-rules-house-title = Hauskarten
aerger-rules-house = Diese Wirkungen stammen von uns. Einige Karten tragen den Namen einer gedruckten, deren Text uns nicht vorliegt.
aerger-rules-counts =
    Der Stapel hat hier **{ $cards }** Karten: **{ $printed }** mit der gedruckten Wirkung, **{ $described }** nach Beschreibungen in Rezensionen und **{ $house }** mit Wirkungen von uns.
    -# Wie oft jede Karte vorkommt, stammt nicht aus dem gedruckten Spiel. Ein Server kann es in `/settings` selbst festlegen.
aerger-rules-options-title = Tischoptionen
aerger-rules-options =
    - `ending` **Wettlauf:** Wer zuerst alle Figuren im Ziel hat, gewinnt. **Auf Zeit:** Nach Ablauf der Zeit gewinnen die meisten Figuren im Ziel; bei Gleichstand, wer von den Führenden zuerst eine weitere hineinbringt. **Stapel:** Das Spiel endet mit der letzten gezogenen Karte; die meisten Figuren im Ziel gewinnen, auch gemeinsam. **Nach Zügen:** Alle haben gleich viele Züge; wie viele, legt ihr vor dem Start unter **Optionen** fest. Gewinnt vorher niemand den Wettlauf, entscheiden die Figuren im Ziel, dann die gelaufenen Felder.
    - `teams`, zu viert oder zu sechst, Paare sitzen gegenüber. **Vier:** Das erste Paar mit 4 Figuren im Ziel gewinnt. **Drei:** Das Spiel endet, wenn eine Farbe 3 im Ziel hat; das Paar mit den meisten gewinnt, auch gemeinsam.
    - `cards` lassen sich weglassen, dann bleibt das reine Würfelspiel.
    - `counters` **Bereit:** Konter spielen sich selbst. **Geheim:** Alle beginnen mit **Frag mich**. So oder so merkt niemand, wer einen hat.
    - Hausregeln, in `/settings`: der Stapel; **Schlagzwang** (von den möglichen Zügen musst du einen wählen, der einen Gegner schlägt); **keine Abkürzung rückwärts** (keine Figur zieht rückwärts über ihr Startfeld; Tausch und Polonaise sind keine Züge und bleiben erlaubt).
    - Karten werden für dich gezogen, außer du schaltest das unter ⚙️ aus. Mit der Hausregel **Strenges Ziehen** tippst du binnen 6 Sekunden auf Ziehen, sonst verfällt die Karte.

    Über die weiteren Plätze entscheiden die Figuren im Ziel, dann die gelaufenen Felder.
aerger-rules-rulings-title = Unsere Festlegungen
aerger-rules-rulings =
    Wo die veröffentlichten Regeln schweigen, haben wir entschieden:
    - Eine 6 holt auch dann eine Figur heraus, wenn dein Startfeld besetzt ist. Die Pflicht, es zu räumen, gilt für Würfel, nicht für Karten.
    - Bringen drei Versuche keine 6, zählt nur der letzte, für eine Figur im Ziel.
    - Auf ein Zielfeld passt eine Figur, im Ziel darf man aufrücken, und niemand zieht darüber hinaus.
    - Eine Figur, die rückwärts über ihr Startfeld zieht, steht am Ende ihrer Runde und darf von dort ins Ziel.
    - Ein Zug, dessen Länge von Würfeln oder einer fremden Karte kommt, verfällt, wenn keine Figur ihn machen kann.
    - Eine 6 bei Champion, Großmut oder Geisterfahrer wird fürs Herausholen verbraucht; die übrigen Würfel zählen als eine Summe, ohne Extrawurf.
    - JEDERZEIT-Karten spielt man, bevor ein Zug beginnt, oder beim Kontern. Eine Karte, deren Ziel dann fehlt, verfällt.
    - Eine Karte betrifft die Person, die sie spielt, und alle, deren Figuren oder Hand sie nennt oder erreichen könnte. Ein Konter lässt sich kontern, und eine gekonterte Karte kostet den Zug.
    - Durch Karten gewonnene Karten dürfen die fünf übersteigen, aber keine Diät.
    - Die Chance meint das Ziel der Person, die sie zieht. Unter dem Gesetz ist Denkste keine 6, und aussetzen darfst du immer.
    - Schere, Stein, Papier geht, bis jemand gewinnt; im Spiel nach Zügen endet es mit dem dritten Unentschieden, und niemand zieht. Die 6, die einen Marathon beendet, wird nicht gezogen.
    - Beim Teamspiel bis vier zählen die Figuren beider Farben zusammen.

## Beat the Buffalo

nimmt-variant-buffalo = Schlagt den Büffel (gemeinsam)
buffalo-name = Büffel
buffalo-pitch = Eine bis sechs Personen spielen eine Runde gemeinsam. Nehmt weniger Hornochsen als der Büffel.
buffalo-too-many = Gegen den Büffel spielen höchstens sechs.
buffalo-score =
    Team **{ $team }**{ $factor ->
        [1] {""}
       *[other] {" "}(doppelt gezählt)
    } · 🦬 Büffel **{ $buffalo }**
buffalo-goal = Das Team gewinnt mit weniger 🐮 als der Büffel.
buffalo-face-up =
    -# Sonderkarten: { $cards }{ $more ->
        [0] {""}
       *[other] , dazu { $more } verdeckt
    }
buffalo-lies-stop = -# 🛑 Reihe { $row } ist gesperrt.
buffalo-lies-take7 = -# 7️⃣ Reihe { $row } hat Platz für sechs Karten.
buffalo-outlook = So nimmt das Team **{ $team }** 🐮 und der Büffel **{ $buffalo }**.
buffalo-confer = **Nutze eine Sonderkarte oder passe.**
buffalo-confer-lift = **Öffne eine gesperrte Reihe oder passe.**
buffalo-conferring = Das Team darf eine Sonderkarte nutzen. Angelegt wird, sobald alle gepasst haben.
buffalo-passed = Du hast gepasst. Angelegt wird, sobald alle gepasst haben.
buffalo-sorting = { $name } legt die Reihenfolge fest.
buffalo-button-pass = Passen
buffalo-button-sort = Einsetzen
buffalo-button-lift = Reihe { $row } öffnen
buffalo-special-take7 = 7 nimmt
buffalo-effect-take7 = Eine Reihe fasst sechs Karten, bis sie das nächste Mal genommen wird.
buffalo-used-take7 = ✨ { $name } legt **7 nimmt** an Reihe { $row }.
buffalo-special-stop = Stopp
buffalo-effect-stop = Eine Reihe ist gesperrt, bis ihr sie in einem späteren Zug öffnet.
buffalo-used-stop = ✨ { $name } legt **Stopp** an Reihe { $row }.
buffalo-special-replace = Ersetzen
buffalo-effect-replace = Nimm deine Karte zurück und spiele an ihrer Stelle eine andere.
buffalo-used-replace = ✨ { $name } nutzt **Ersetzen** und spielt stattdessen die { $card }.
buffalo-special-insert = Einfügen
buffalo-effect-insert = Eine Karte des Teams kommt sofort in eine beliebige Reihe.
buffalo-used-insert = ✨ { $name } nutzt **Einfügen**: Die { $card } kommt in Reihe { $row }.
buffalo-special-push = Schieben
buffalo-effect-push = Eine Karte wandert aus einer Reihe in eine andere.
buffalo-used-push = ✨ { $name } nutzt **Schieben**: Die { $card } wandert in Reihe { $row }.
buffalo-special-first = Zuerst
buffalo-effect-first = Eine Karte des Teams wird vor allen anderen angelegt.
buffalo-used-first = ✨ { $name } nutzt **Zuerst** für die { $card }.
buffalo-special-last = Zuletzt
buffalo-effect-last = Eine Karte des Teams wird nach allen anderen angelegt.
buffalo-used-last = ✨ { $name } nutzt **Zuletzt** für die { $card }.
buffalo-special-sort = Sortieren
buffalo-effect-sort = Bestimme die Reihenfolge aller Karten dieses Zugs, auch der des Büffels.
buffalo-used-lift = ✨ { $name } öffnet Reihe { $row } wieder.
buffalo-sorted = ✨ { $name } nutzt **Sortieren**: { $cards }.
buffalo-overfilled = 💥 Reihe { $row } läuft über, das Team nimmt alle Karten außer der letzten: **+{ $bullheads }** 🐮
buffalo-which-replace = Welche Karte spielst du stattdessen?
buffalo-which-insert = Welche Karte kommt sofort in eine Reihe?
buffalo-which-push = Welche Karte wandert?
buffalo-which-first = Welche Karte wird zuerst angelegt?
buffalo-which-last = Welche Karte wird zuletzt angelegt?
buffalo-sort-first = **Sortieren:** Welche Karte wird zuerst angelegt?
buffalo-sort-next = **Sortieren:** Bisher { $cards }. Welche Karte kommt danach?
buffalo-which-row =
    { $named ->
        [1] In welche Reihe kommt die { $card }?
       *[0] An welche Reihe?
    }
nimmt-team-result =
    { $won ->
        [1] 🎉 Der Büffel ist geschlagen!
       *[0] 🦬 Der Büffel gewinnt.
    }
nimmt-team-stats = **Gegen den Büffel** 🦬
nimmt-rules-buffalo-title = Schlagt den Büffel
nimmt-rules-buffalo =
    Eine bis sechs Personen spielen gemeinsam eine Runde. Der Büffel spielt in jedem Zug die oberste Karte seines Stapels. Passt sie in keine Reihe, nimmt er die billigste, bei Gleichstand die mit der höchsten Endkarte.
    Alles, was ihr nehmt, kommt auf einen Stapel, der allein und zu zweit doppelt zählt. Ihr gewinnt mit weniger 🐮 als er. Keine Wertung ändert sich.
    Ab zwei Personen bekommt ihr Sonderkarten, von denen zwei offen liegen. Nach dem Aufdecken dürfen alle eine nutzen, und angelegt wird, sobald alle gepasst haben. Läuft eine Reihe durch **Einfügen** oder **Schieben** über, nehmt ihr alle Karten außer der letzten.
