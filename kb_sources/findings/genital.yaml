# yaml-language-server: $schema=../schema/findings.json

abnormal-pap-smear:
  name: Abnormal pap smear
  kind: routine-test
  sex: female
  background: 0.004
  wordings:
    - "abnormal {Pap|cervical cytology|cervical smear}"
    - HSIL
    - LSIL
    - ASC-US
    - acetowhite
    - cervical dysplasia
    - abnormal smear test
    - "{precancerous|abnormal} cells cervix"
    - dyskaryosis

abnormal-semen-analysis:
  name: Abnormal semen analysis
  kind: routine-test
  sex: male
  background: 0.001
  wordings:
    - oligospermia
    - oligozoospermia
    - asthenozoospermia
    - "low sperm {count|motility}"

abnormal-vaginal-bleeding:
  name: Abnormal vaginal bleeding
  hpo: HP:0034263
  kind: symptom
  sex: female
  background: 0.008
  wordings:
    - blood vaginal vault
    - bloody vaginal discharge
    - metrorrhagia
    - vaginal {bleeding|spotting}
    - "{intermenstrual|postcoital|postmenopausal|abnormal uterine} {bleeding|spotting}"
    - "{light|irregular|menstrual} spotting"
    - "bleeding from {vagina|down below}"

absent-cremasteric-reflex:
  name: Absent cremasteric reflex
  hpo: HP:0031829
  kind: sign
  sex: male
  background: 0.0002
  wordings:
    - "{loss|diminished} cremasteric reflex"

absent-puberty:
  name: Absent secondary sexual characteristics
  hpo: HP:0000823
  is_a: [growth-delay]
  kind: sign
  background: 0.0003
  exclusive: [puberty-timing]
  wordings:
    - "{lack|absence|poor} {breast development|pubertal development|secondary sexual characteristics}"
    - sexual infantilism
    - eunuchoid
    - pubertal delay

absent-uterus:
  name: Absent uterus
  hpo: HP:0000151
  kind: costly-test
  background: 0.0001
  wordings:
    - "{uterine|Mullerian} {aplasia|remnants}"
    - rudimentary uterus
    - "uterus {not visualized|agenesis}"

adnexal-mass:
  name: Adnexal mass
  kind: sign
  sex: female
  background: 0.002
  wordings:
    - enlarged ovaries
    - Krukenberg
    - "{adnexa|ovarian|pelvic} {mass|fullness}"
    - "{ovarian|adnexal} {lesion|tumor}"
    - mass arising ovary
    - "adnexal {enlargement|fullness}"

adnexal-tenderness:
  name: Adnexal or uterine tenderness
  kind: sign
  sex: female
  background: 0.001
  wordings:
    - "{adnexal|fundal} tenderness"
    - "{tenderness|pain} bimanual examination"

ambiguous-genitalia:
  name: Ambiguous genitalia
  hpo: HP:0000062
  kind: sign
  background: 0.0001
  wordings:
    - atypical genitalia
    - labioscrotal fusion
    - Prader stage
    - urogenital sinus

amenorrhea:
  name: Amenorrhea
  hpo: HP:0000141
  kind: symptom
  sex: female
  background: 0.005
  wordings:
    - last {menstrual period|period|menses} {2|3|4|6} months ago
    - last {menstrual period|period|menses} {5|7|8|9|10|12} months ago
    - last {menstrual period|period|menses} {6|7|8|9|10|11|12} weeks ago
    - late menstrual period
    - not had {menses|period|menstrual period} {months|year}
    - not {menstruated|had a period}
    - period is {days|weeks} late
    - period delayed
    - "cessation {menses|menstruation|periods}"
    - absence menstruation
    - missed menstrual period
    - skipped menstrual period
    - "{no|without} {periods|menses|menstruation|menstrual periods} {months|year}"
    - "{periods|menses|menstruation} {stopped|ceased}"
    - not resumed {menses|periods}
    - LMP {2|3|4|5|6} months ago
    - no period for weeks
    - no {period|menses} since {January|February|March|April|May|June|July|August|September|October|November|December}
    - no {period|menses} since {Christmas|spring|summer|autumn|winter}

atrophic-vaginal-mucosa:
  name: "Pale, thin vaginal mucosa"
  hpo: HP:0040413
  kind: sign
  sex: female
  background: 0.003
  wordings:
    - "{loss|decreased|flattened} rugae"
    - "{atrophic|pale|thin|friable} vaginal {mucosa|epithelium}"
    - vulvovaginal atrophy
    - parabasal cells

balanitis:
  name: Balanitis
  hpo: HP:0034438
  kind: sign
  sex: male
  background: 0.001
  wordings:
    - balanitis circinata
    - circinate balanitis
    - inflamed glans
    - "{erythematous|serpiginous|shallow|annular} {lesions|ulcers|plaques} glans"
    - Red glans or foreskin
    - "{redness|erythema|rash} {glans|foreskin|prepuce}"
    - "{subpreputial|under foreskin} discharge"
    - smegma
    - "{head|tip} of penis red"
    - "{head|tip} of penis {inflamed|irritated}"
    - "{white|cheesy|smelly} {material|discharge} under foreskin"
    - inflamed foreskin

bartholin-swelling:
  name: Tender swelling at the vaginal opening
  is_a: [vulvar-mass]
  kind: sign
  sex: female
  background: 0.0002
  wordings:
    - "{swelling|mass|lump} {posterior introitus|Bartholin|lower labium}"
    - "{unilateral|left|right|painful} {labial|vulvar} swelling"

bedwetting:
  name: Wetting the bed at night
  hpo: HP:0000805
  is_a: [urinary-incontinence]
  kind: symptom
  background: 0.002
  wordings:
    - "{daytime|nighttime} wetting"
    - enuresis
    - wets bed

bilateral-multicystic-ovaries:
  name: Greatly enlarged multicystic ovaries
  is_a: [adnexal-mass]
  kind: costly-test
  sex: female
  background: 0.0001
  wordings:
    - theca lutein cysts
    - "{bilateral|bilaterally} enlarged {multicystic|cystic} ovaries"
    - spoke-wheel ovaries

bladder-filling-pain:
  name: Pain as the bladder fills
  is_a: [suprapubic-pain]
  kind: symptom
  background: 0.0004
  wordings:
    - "pain {relieved|better} {voiding|urinating|emptying bladder}"
    - "pain {builds|worsens|increases} as bladder fills"
    - "pain {eases|relieved|improves} after {voiding|urinating|emptying bladder}"
    - pain with full bladder
    - "{pressure|ache} builds bladder fills"
    - bladder hurts when full
    - "{pressure|ache} eases after {urinating|voiding|peeing}"

blind-vagina:
  name: "Short, blind-ending vagina"
  hpo: HP:0040314
  kind: sign
  background: 0.0001
  wordings:
    - "{blind|blind-ending|shortened|absent} vagina"
    - "vaginal {dimple|agenesis|blind pouch}"

blood-at-meatus:
  name: Blood at the urethral meatus
  kind: sign
  background: 0.0001
  wordings:
    - "{urethral|meatal} bleeding"
    - urethrorrhagia
    - blood tip penis

blue-dot-sign:
  name: Blue dot sign
  kind: sign
  sex: male
  background: 0.0001
  wordings:
    - tender nodule upper pole testis
    - "{enlarged|avascular} testicular appendage"

bubo:
  name: Suppurating groin or axillary node
  is_a: [lymphadenopathy]
  kind: sign
  background: 0.0001
  wordings:
    - bubo
    - "{fluctuant|suppurative} {inguinal|lymph} nodes"
    - groove sign inguinal

bulging-hymen:
  name: Bulging hymen
  kind: sign
  sex: female
  background: 0.0001
  wordings:
    - "{bluish|blue|bulging} {membrane|hymen} {introitus|vagina}"
    - "absent {vaginal|hymenal} opening"

catamenial-symptoms:
  name: "Bowel, bladder or chest symptoms with menses"
  kind: symptom
  sex: female
  background: 0.0005
  wordings:
    - catamenial
    - "painful {bowel movements|defecation} {menses|period}"
    - "cyclic {hematuria|rectal bleeding}"
    - "{opening bowels|bowel movements} hurt during period"
    - "{bleeds|swells} with each period"
    - "blood in {urine|stool} with each period"

cervical-lesion:
  name: Growth on the cervix
  kind: sign
  sex: female
  background: 0.0003
  wordings:
    - "{mass|tumor|growth|ulcer} {cervix|ectocervix}"
    - barrel-shaped cervix
    - "parametrial {invasion|induration}"

cervical-motion-tenderness:
  name: Cervical motion tenderness
  hpo: HP:6000107
  kind: sign
  sex: female
  background: 0.0007
  wordings:
    - cervical excitation
    - chandelier sign
    - CMT
    - pain {movement|moving|manipulation|motion} cervix
    - tender cervix
    - "{jumps|winces|screams|cries out} cervix {moved|touched|palpated}"
    - "{lateral|side-to-side} {movement|displacement|traction} cervix"
    - "{moving|movement|motion|manipulation} cervix {elicits|causes} pain"

chronic-pelvic-pain:
  name: Chronic pelvic pain
  is_a: [pelvic-pain]
  kind: symptom
  background: 0.002
  wordings:
    - "{persistent|longstanding|noncyclic} pelvic pain"
    - pain {between|outside} {periods|menses}

complex-adnexal-mass:
  name: Complex adnexal mass
  is_a: [adnexal-mass]
  kind: costly-test
  sex: female
  background: 0.0004
  wordings:
    - "{complex|solid-cystic|multiloculated|septated} {ovarian|adnexal} {mass|cyst}"
    - papillary projections ovary
    - "{multilocular|multiseptated|heterogeneous} {ovarian|adnexal} {mass|lesion|tumor}"
    - "O-RADS {4|5}"

continuous-vaginal-leak:
  name: Urine leaking from the vagina
  is_a: [urinary-incontinence]
  kind: symptom
  background: 0.0001
  wordings:
    - "{urine|urinary} leakage {vagina|per vaginam}"
    - urine pooling vaginal vault
    - continuous incontinence day and night

cramps-at-onset-of-menses:
  name: Cramps in the first days of each period
  is_a: [dysmenorrhea]
  kind: symptom
  sex: female
  background: 0.004
  wordings:
    - "{cramps|dysmenorrhea} since menarche"
    - cramps hours before bleeding
    - cramps ease by second day
    - cramps day one of period
    - "{cramps|pain} {first day|first days|onset} {period|menses|menstruation}"
    - "cramps start {period|menses|menstruation}"

curdy-vaginal-discharge:
  name: Thick white curd-like discharge
  is_a: [vaginal-discharge]
  kind: sign
  sex: female
  background: 0.001
  wordings:
    - cottage cheese discharge
    - "{curdy|curd-like|clumpy|cheesy|thick white} {discharge|vaginal discharge}"
    - "{cheesy|cheese-like|thick white|clumpy} discharge"

cyclic-pelvic-pain:
  name: Cyclic pelvic pain
  is_a: [pelvic-pain]
  kind: symptom
  sex: female
  background: 0.002
  wordings:
    - "{cyclic|cyclical} {abdominal|pelvic} pain"
    - monthly pelvic pain
    - pain every month

deep-dyspareunia:
  name: Deep dyspareunia
  is_a: [dyspareunia]
  kind: symptom
  sex: female
  background: 0.001
  wordings:
    - "pain deep {penetration|thrusting}"
    - "deep pain during {sex|intercourse}"
    - pain on deep penetration
    - "{sex|intercourse} hurts deep inside"
    - "deep ache after {sex|intercourse}"

dilated-pampiniform-veins:
  name: Dilated pampiniform veins on ultrasound
  is_a: [varicocele]
  kind: costly-test
  sex: male
  background: 0.001
  wordings:
    - "{ultrasound|Doppler} dilated pampiniform"
    - "{pampiniform|spermatic vein} reflux"

distended-bladder:
  name: Bladder distended on examination
  is_a: [urinary-retention]
  kind: sign
  background: 0.001
  wordings:
    - percussible bladder
    - bladder distension
    - palpable bladder
    - suprapubic fullness
    - suprapubic dullness
    - failure to urinate
    - failure to pass urine
    - failure to void

duplicated-uterus:
  name: Divided or one-horned uterus
  kind: costly-test
  background: 0.0005
  wordings:
    - "{two|double} cervices"
    - "two uterine {cavities|horns}"
    - longitudinal vaginal septum
    - rudimentary horn

dysmenorrhea:
  name: Painful periods
  hpo: HP:0100607
  is_a: [pelvic-pain]
  kind: symptom
  sex: female
  background: 0.008
  wordings:
    - dysmenorrhea
    - "menstrual {cramps|pain|cramping}"
    - "period {pain|cramps}"
    - "painful {menses|menstruation}"
    - pain {with|during} {her periods|menses|menstruation}

dyspareunia:
  name: Dyspareunia
  hpo: HP:0030016
  kind: symptom
  sex: female
  background: 0.006
  wordings:
    - "{painful|discomfort} {intercourse|sex|coitus}"
    - sex uncomfortable
    - intercourse uncomfortable
    - "{sex|intercourse} {so|too|very} painful"
    - "{sex|intercourse} like sandpaper"
    - "avoids {sex|intercourse} because of pain"

early-ejaculation:
  name: Early ejaculation
  kind: symptom
  sex: male
  background: 0.0005
  wordings:
    - "{premature|rapid} ejaculation"
    - "{ejaculate|climax} too {soon|quickly}"
    - "{finishes|comes} too {quickly|soon|fast} sex"
    - "ejaculates within {seconds|minute}"
    - unable to delay ejaculation
    - ejaculates before penetration

early-menopause:
  name: Early menopause
  hpo: HP:0008209
  is_a: [postmenopausal]
  kind: history
  sex: female
  background: 0.008
  wordings:
    - "{premature|primary} ovarian {failure|insufficiency}"
    - "{premature|surgical} menopause"

early-puberty:
  name: Early puberty
  hpo: HP:0000826
  kind: sign
  background: 0.0003
  exclusive: [puberty-timing]
  wordings:
    - "{precocious|premature|early} {breast development|pubic hair|thelarche|pubarche|adrenarche|pubertal development}"
    - sexual precocity

ectopic-testis-seen:
  name: Testis outside the scrotum on imaging
  is_a: [undescended-testis]
  kind: costly-test
  sex: male
  background: 0.0002
  wordings:
    - "{ultrasound|MRI|laparoscopy} testis {inguinal|abdominal|pelvic}"
    - "testis {deep|internal|superficial} ring"

empty-uterus:
  name: No intrauterine pregnancy on ultrasound
  kind: costly-test
  sex: female
  background: {rate: 0.00030579297186933543, basis: derived}
  wordings:
    - absent intrauterine {pregnancy|gestational sac}
    - empty {uterus|uterine cavity}
    - no {intrauterine pregnancy|intrauterine gestational sac|gestational sac}
    - uterus without gestational sac
    - "{extrauterine|adnexal|tubal} ring"
    - "{tubal|adnexal} {pregnancy|ring of fire}"
    - empty endometrial cavity
    - "gestation {cornual|cornua|uterine horn|interstitial|cesarean scar|cervical canal|fallopian tube|ovary}"
    - "gestational sac {cornual|cornua|uterine horn|interstitial|cervical canal|fallopian tube|ovary}"
    - interstitial line sign
    - "{ampullary|isthmic} {gestation|pregnancy}"

endometrial-mass:
  name: Focal lesion in the uterine cavity
  is_a: [mass-lesion]
  kind: costly-test
  sex: female
  background: 0.0004
  wordings:
    - endometrial mass
    - endometrial polypoid lesion
    - endometrial filling defect
    - intracavitary polypoid lesion
    - intracavitary filling defect
    - intrauterine mass
    - intrauterine polypoid lesion
    - intrauterine filling defect
    - feeding vessel endometrium
    - hysteroscopy polyp
    - "mass {uterine|endometrial} cavity"
    - "endometrial {tumor|lesion}"
    - "polypoid mass {uterus|uterine cavity}"

enlarged-prostate:
  name: Enlarged prostate
  kind: sign
  sex: male
  background: 0.03
  wordings:
    - prostatic {enlargement|hypertrophy}
    - prostatomegaly
    - "prostate {40|45|50|60|70|80} {grams|g}"

enlarged-uterus:
  name: Enlarged uterus
  hpo: HP:0100878
  kind: sign
  sex: female
  background: 0.002
  wordings:
    - "{bulky|large} uterus"
    - uterine enlargement
    - "uterus {weeks size|week-sized}"
    - bulky uterus

epididymal-cyst-seen:
  name: Cyst of the epididymis
  kind: costly-test
  background: 0.0003
  wordings:
    - cystic lesion of the epididymal head
    - lump separate from the testis

epididymal-swelling:
  name: "Swollen, tender epididymis"
  hpo: HP:0034479
  is_a: [scrotal-swelling, testicular-pain]
  kind: sign
  sex: male
  background: 0.0003
  wordings:
    - "{enlarged|swollen|indurated} epididymis"
    - "epididymal {tenderness|enlargement}"
    - tenderness posterior testis

erectile-dysfunction:
  name: Erectile dysfunction
  hpo: HP:0100639
  kind: symptom
  sex: male
  background: 0.04
  wordings:
    - impotence
    - impotent
    - poor erections
    - "{difficulty|unable|problems} {achieving|maintaining|getting|sustaining|} erection"
    - "{loss of|weak|decreased} erections"
    - "{no|absent} {morning|nocturnal} erections"
    - "{unable|difficulty} {perform sexually|keep erection}"
    - "{unable|difficulty} {obtain|obtaining|attain|maintain} erection"
    - "{obtain|achieve|get} and {maintain|keep} erection unable"
    - "{firm|hard} enough for {sex|intercourse}"
    - loses erection
    - "erections {softer|weaker|rare|fade}"
    - goes soft during sex
    - unable get it up sex

fatty-adnexal-mass:
  name: Ovarian mass with fat or teeth
  is_a: [adnexal-mass, fatty-mass]
  kind: costly-test
  sex: female
  background: 0.0001
  wordings:
    - "Rokitansky {nodule|protuberance}"
    - "dermoid {plug|mesh}"
    - "{ovarian|adnexal|pelvic} mass {fat|teeth|hair|sebaceous}"
    - fat-fluid level ovary

fishy-vaginal-odor:
  name: Fishy vaginal odor
  kind: symptom
  sex: female
  background: 0.001
  wordings:
    - "fishy {odor|smell|discharge}"
    - "vaginal {odor|malodor}"
    - "{whiff|amine} test"
    - "smell {stronger|worse|strongest} after sex"
    - "smells like fish {vagina|discharge}"

friable-cervix:
  name: "Friable, inflamed cervix"
  kind: sign
  background: 0.0005
  wordings:
    - "cervical {friability|erythema}"
    - cervix bleeds on contact

frothy-vaginal-discharge:
  name: Frothy vaginal discharge
  is_a: [vaginal-discharge]
  kind: sign
  sex: female
  background: 0.0004
  wordings:
    - "{frothy|foamy|yellow-green} discharge"
    - green vaginal discharge
    - "{greenish|yellowish green|bubbly} vaginal discharge"

galactorrhea:
  name: Galactorrhea
  hpo: HP:0100829
  is_a: [nipple-discharge]
  kind: symptom
  background: 0.001
  wordings:
    - fluid expressed nipples
    - lactating {although|despite|without}
    - milk {leaking|discharge} {nipples|breasts}
    - milky {nipple|breast} discharge
    - produces breast milk
    - "{leaking|expressed} milk"
    - "{milky|milk-like|white} {fluid|discharge|secretion} {nipple|breast|bra}"
    - "{nipples|breasts} {leak|secreting}"
    - "{spontaneous|inappropriate|unexpected} lactation"
    - "{white|milky} stains bra"
    - milk {stains|stained|spots} {shirt|clothes|bra|blouse}

genital-itching:
  name: Genital itching
  is_a: [pruritus]
  kind: symptom
  background: 0.004
  wordings:
    - "{genital|pubic|groin|penile|scrotal|anogenital} {itching|pruritus|itch}"
    - itching {private parts|private area}

genital-papillomas:
  name: Warty genital growths
  kind: sign
  background: 0.0006
  wordings:
    - warty growths penis
    - warty growths vulva
    - warty growths perianal
    - warty growths labia
    - warty papules penis
    - verrucous growths penis
    - verrucous growths vulva
    - verrucous growths genital
    - verrucous growths perianal
    - verrucous growths labia
    - verrucous papules penis
    - verrucous papules vulva
    - verrucous papules genital
    - verrucous papules perianal
    - verrucous papules labia
    - cauliflower-like growths penis
    - cauliflower-like growths vulva
    - cauliflower-like growths genital
    - cauliflower-like growths perianal
    - cauliflower-like growths labia
    - cauliflower-like papules penis
    - cauliflower-like papules vulva
    - cauliflower-like papules genital
    - cauliflower-like papules perianal
    - cauliflower-like papules labia
    - fleshy growths penis
    - fleshy growths vulva
    - fleshy growths genital
    - fleshy growths perianal
    - fleshy growths labia
    - fleshy papules penis
    - fleshy papules vulva
    - fleshy papules genital
    - fleshy papules perianal
    - fleshy papules labia
    - "{bumps|papules} genitals"
    - papules penis
    - warts genitals
    - warts genital area
    - warts vulva
    - warts penis
    - bumps genital area
    - bumps vulva
    - growths genitals
    - growths genital area
    - condylomatous

genital-ulcer:
  name: Genital ulcer
  hpo: HP:0003249
  kind: sign
  background: 0.001
  wordings:
    - "{penile|vulvar|labial|labia|genital|scrotal|vaginal|glans} {ulcer|sore}"

genital-vesicles:
  name: Genital vesicles
  kind: sign
  background: 0.0003
  wordings:
    - "{blisters|vesicles} {penis|vulva|labia|genital|penile|vulvar}"
    - "blisters on {labia|vulva|penis|genitals}"
    - blisters in private area

globular-uterus:
  name: "Globular, tender uterus"
  is_a: [enlarged-uterus]
  kind: sign
  sex: female
  background: 0.0002
  wordings:
    - "{globular|diffusely enlarged|uniformly enlarged|symmetrically enlarged} uterus"

ground-glass-ovarian-cyst:
  name: Ovarian cyst with ground-glass echoes
  is_a: [adnexal-mass]
  kind: costly-test
  sex: female
  background: 0.0001
  wordings:
    - endometrioma
    - chocolate cyst
    - homogeneous low-level echoes
    - T2 shading

gynecomastia:
  name: Gynecomastia
  hpo: HP:0000771
  kind: sign
  sex: male
  background: 0.004
  wordings:
    - bilateral breast enlargement
    - breasts grown {he|his|man}
    - breasts developed {he|man}
    - enlarged breast tissue
    - male breast enlargement
    - "{rubbery|firm} {disc|tissue} {under|behind|beneath} {nipples|areolae}"
    - "{subareolar|glandular} breast tissue"
    - "{tissue|mass|enlargement} {beneath|under} {nipples|areola}"
    - enlarged breasts {he|his|man|boy}

heavy-vaginal-bleeding:
  name: Heavy vaginal bleeding
  is_a: [abnormal-vaginal-bleeding]
  kind: symptom
  sex: female
  background: 0.002
  wordings:
    - "{profuse|massive|severe|brisk} {vaginal|uterine} {bleeding|hemorrhage}"
    - "soaking pad {hour|hourly}"
    - passing clots vagina
    - bleeding heavier than a period
    - gushing blood vagina

hematocolpos:
  name: Hematocolpos
  hpo: HP:0031923
  kind: costly-test
  sex: female
  background: 0.0001
  wordings:
    - hematometra
    - hematometrocolpos
    - hydrocolpos
    - "{blood-filled|distended|fluid-filled} vagina"
    - obstructed hemivagina
    - "{fluid|blood} collection hemivagina"

hematospermia:
  name: Hematospermia
  kind: symptom
  sex: male
  background: 0.0003
  wordings:
    - blood {semen|ejaculate}
    - hemospermia
    - "{bloody|red|brown} {semen|ejaculate}"

hemorrhagic-ovarian-cyst:
  name: Hemorrhagic or collapsed ovarian cyst on imaging
  is_a: [adnexal-mass]
  kind: costly-test
  sex: female
  background: 0.0003
  wordings:
    - "{hemorrhagic|collapsed|crenated} {corpus luteum|adnexal cyst}"
    - "{reticular|fishnet|lace-like} internal echoes"

high-riding-testis:
  name: High riding testis
  kind: sign
  sex: male
  background: 0.0001
  wordings:
    - "{high-riding|elevated|retracted} {testicle|testis}"
    - "{horizontal|transverse} lie {testis|testicle}"
    - bell clapper
    - "{testicle|testis} {sits|lies|rides} higher"
    - "{testicle|testis} higher than other"
    - "{testicle|testis} {pulled|drawn} up"
    - "{testicle|testis} lying {sideways|crosswise}"
    - "{testicle|testis} {hitched|riding} up"

high-vaginal-ph:
  name: "Vaginal pH above 4.5"
  kind: routine-test
  sex: female
  background: 0.002
  wordings:
    - "{elevated|high|alkaline} vaginal pH"
    - "vaginal pH {5|5.0|5.5|6|6.0|6.5}"

hot-flashes:
  name: Menopausal hot flashes
  is_a: [flushing]
  kind: symptom
  background: 0.005
  wordings:
    - surges of heat
    - sudden feeling of heat
    - hot flashes and night sweats
    - "{sudden|episodes|waves} {sensation|feeling} of {warmth|heat} {face|upper body|chest}"
    - heat {rising|spreading} {face|upper body}
    - episodes of feeling hot
    - sudden waves of heat
    - "wave of heat {climbs|rises|chest}"

hypospadias:
  name: Hypospadias
  hpo: HP:0000047
  kind: sign
  sex: male
  background: 0.0004
  wordings:
    - "{ventral|ectopic} urethral {meatus|opening}"
    - epispadias

infertility:
  name: Infertility
  hpo: HP:0000789
  kind: history
  background: 0.008
  wordings:
    - azoospermia
    - infertile
    - subfertility
    - "{unable|difficulty|failure} {conceive|getting pregnant|become pregnant}"
    - "{unable|failed|failure} {conceive|get pregnant|have children|have baby}"
    - difficulty {conceive|get pregnant|have baby}
    - trying {conceive|get pregnant|for baby} {year|years|months}

inguinal-cyst:
  name: Cystic lesion in the inguinal canal
  is_a: [cystic-mass]
  kind: costly-test
  background: 0.0001
  wordings:
    - "cystic {lesion|mass|structure} inguinal canal"
    - cyst along round ligament

intermenstrual-bleeding:
  name: Bleeding between menses
  is_a: [abnormal-vaginal-bleeding]
  kind: symptom
  sex: female
  background: 0.002
  wordings:
    - breakthrough bleeding
    - "{midcycle|acyclic} {bleeding|spotting}"
    - "{irregular|unpredictable} {vaginal|uterine} bleeding"
    - bleeding after sex and between periods
    - "{bleeds|spots|spotting} between {periods|cycles|menses}"

interrupted-stream:
  name: Interrupted or split urinary stream
  is_a: [voiding-difficulty]
  kind: symptom
  background: 0.001
  wordings:
    - split stream
    - spraying stream
    - forked stream
    - stream suddenly stops
    - "{urine|flow} stops and starts"

intrauterine-adhesions-seen:
  name: Intrauterine adhesions
  kind: invasive
  sex: female
  background: 0.0001
  wordings:
    - uterine synechiae
    - adhesions on hysteroscopy
    - scarred uterine cavity

intrauterine-device:
  name: Intrauterine device
  kind: history
  sex: female
  background: 0.015
  wordings:
    - intrauterine {contraceptive|system}
    - IUCD
    - IUD
    - "{copper|contraceptive|hormonal} coil"
    - Mirena
    - coil fitted
    - "{Kyleena|Paragard|Skyla|Liletta}"

irregular-menses:
  name: Irregular or infrequent menses
  hpo: HP:0000858
  kind: symptom
  sex: female
  background: 0.015
  wordings:
    - hypomenorrhea
    - menstrual {irregularity|disturbance}
    - oligomenorrhea
    - "{irregular|infrequent|scant|lighter} {periods|menses|menstrual cycles|menstruation}"
    - periods {all over the place|erratic|unpredictable}
    - "only {three|four|five|six} periods a year"
    - "unpredictable {periods|cycles}"
    - periods never regular
    - "{skips|skipping} periods months"
    - "cycles {vary|varied} widely"

irregular-uterus:
  name: "Firm, irregularly enlarged uterus"
  is_a: [enlarged-uterus]
  kind: sign
  sex: female
  background: 0.0006
  wordings:
    - "{irregular|lobulated|nodular|lumpy|knobby} uterus"
    - irregular uterine contour

ischemic-cavernous-gas:
  name: Dark acidotic blood from the corpora
  kind: invasive
  sex: male
  background: 0.0001
  wordings:
    - "{cavernous|cavernosal|corporal} {acidosis|hypoxia}"
    - "{corporal|cavernosal|corpora} aspiration dark blood"
    - absent cavernosal flow

large-testes:
  name: Large testes
  hpo: HP:0000053
  kind: sign
  sex: male
  background: 0.0001
  wordings:
    - macroorchidism
    - macro-orchidism
    - bilateral testicular enlargement

low-libido:
  name: Decreased libido
  hpo: HP:0046504
  kind: symptom
  background: 0.015
  wordings:
    - no sex drive
    - "{decreased|loss of|lack of} {sex drive|sexual desire|sexual interest|interest in sex}"
    - "{less|little} interest in sex"
    - "{loss of|poor|lack of} libido"
    - no interest in sex
    - less sex drive

menorrhagia:
  name: Heavy menstrual bleeding
  hpo: HP:0000132
  kind: symptom
  sex: female
  background: 0.015
  wordings:
    - heavy flow
    - hypermenorrhea
    - menometrorrhagia
    - menorrhagia
    - "{8|10|12} {pads|tampons} day"
    - "{bleeds|soaks} through {pads|tampons|clothes}"
    - "{heavy|heavier|prolonged|excessive|profuse} {menses|menstruation|menstrual flow|menstrual cycles|menstrual periods}"
    - "{heavy|heavier} periods"
    - "{periods|menses|menstruation} {clots|flooding}"
    - "{periods|menses} last {8|9|10|12|14} days"
    - "{prolonged|excessive} menstrual bleeding"
    - "soaks {tampons|sanitary pads|pads period}"
    - "changes {tampons|sanitary pads|pads hour|pads period}"
    - soaking pads
    - heavy cycles
    - "changes {pads|tampons} every {hour|two hours}"
    - "{periods|menses} with {large|big} clots"
    - "{soaks|soaking} through {pads|tampons} period"
    - "periods last {8|9|10|12|14} days"

micropenis:
  name: Micropenis
  hpo: HP:0000054
  kind: sign
  sex: male
  background: 0.0002
  wordings:
    - "small {penis|phallus|genitalia}"
    - microphallus
    - genital hypoplasia

midcycle-pain:
  name: Midcycle pain
  is_a: [pelvic-pain]
  kind: symptom
  sex: female
  background: 0.001
  wordings:
    - "{mid-cycle|ovulation|ovulatory} pain"
    - "pain {two weeks after period|middle of cycle}"
    - pain halfway between periods
    - twinge when ovulating
    - pain day 14 of cycle

missed-period:
  name: Recently missed period
  is_a: [amenorrhea]
  kind: symptom
  sex: female
  background: 0.003
  wordings:
    - late period
    - overdue menses
    - missed period
    - missed menses
    - late menses
    - overdue period
    - skipped period
    - skipped menses
    - missed {her|last|two} periods
    - "last period {six|seven|eight|nine} weeks back"

multiparity:
  name: Multiparity
  kind: history
  sex: female
  background: 0.05
  exclusive: [parity]
  wordings:
    - mother of {three|four|five}
    - multiparous
    - several pregnancies
    - multipara
    - grand multipara
    - para {3|4|5|6|7}
    - multiple vaginal deliveries
    - "{three|four|five|six} vaginal {deliveries|births}"
    - "gave birth {three|four|five} times"

myometrial-mass:
  name: Myometrial mass on imaging
  is_a: [mass-lesion]
  kind: costly-test
  sex: female
  background: 0.003
  wordings:
    - "{intramural|submucosal|subserosal} {myoma|leiomyoma|fibroid}"
    - whorled mass uterus
    - "tumor uterine {wall|body|fundus}"
    - "{myometrial|intramyometrial} {lesion|tumor|nodule}"
    - "{fundal|broad ligament} {mass|fibroid}"
    - "uterine {wall|fundal|body} mass"
    - "{large|solid|heterogeneous} uterine mass"

myometrial-vascular-tangle:
  name: Tangle of high-flow vessels in the myometrium
  kind: costly-test
  background: 0.0001
  wordings:
    - "{tortuous|serpiginous} vessels myometrium"
    - enhanced myometrial vascularity
    - myometrial mosaic Doppler

nonretractile-foreskin:
  name: Nonretractile foreskin
  kind: sign
  sex: male
  background: 0.0006
  wordings:
    - "{tight|narrow|nonretractable} {foreskin|prepuce}"
    - "{unable|difficulty} retract foreskin"
    - ballooning foreskin
    - phimotic ring

normal-puberty:
  name: Normal breast and pubic hair development
  kind: sign
  sex: female
  background: 0.01
  exclusive: [puberty-timing]
  wordings:
    - "{normal|well-developed} secondary sexual characteristics"
    - "Tanner {4|5|IV|V}"
    - normal breast development

nulliparity:
  name: Nulliparity
  kind: history
  sex: female
  background: 0.08
  exclusive: [parity]
  wordings:
    - nulliparous
    - nulligravida
    - G0P0
    - never been pregnant
    - nullipara
    - never had children

object-in-vagina:
  name: Object retained in the vagina
  kind: sign
  sex: female
  background: 0.0002
  wordings:
    - "{retained|forgotten|stuck|lost} tampon"
    - "{retained|stuck} condom"
    - vaginal foreign body
    - "{unable|cannot} {find|remove} tampon"
    - "tampon left {inside|in for days}"
    - condom came off inside
    - toilet paper inside vagina

obstetric-complication:
  name: Obstetric emergency
  kind: history
  sex: female
  background: 0.001
  wordings:
    - abruptio placentae
    - amniotic fluid embolism
    - chorioamnionitis
    - eclampsia
    - HELLP
    - placental abruption
    - preeclampsia
    - retained {placenta|products of conception}
    - septic abortion

ovarian-flow-absent:
  name: Swollen ovary with reduced blood flow
  kind: costly-test
  sex: female
  background: 0.0001
  wordings:
    - "{absent|decreased|reduced} {Doppler|blood|venous} flow ovary"
    - "twisted {ovarian|adnexal} pedicle"
    - edematous ovary
    - "whirlpool {adnexa|ovary}"
    - peripherally displaced follicles
    - "{torsed|twisted|necrotic|gangrenous} {ovary|adnexa}"
    - twisted vascular pedicle

ovarian-vein-thrombus:
  name: Thrombus in an ovarian vein
  is_a: [venous-thrombus-on-imaging]
  kind: costly-test
  background: 0.0001
  wordings:
    - "{thrombus|filling defect} {ovarian|gonadal} vein"
    - "thrombosed {ovarian|gonadal} vein"

overflow-incontinence:
  name: Constant dribbling of urine
  is_a: [urinary-incontinence]
  kind: symptom
  background: 0.0006
  wordings:
    - "{constant|continuous} {dribbling|urine leakage}"
    - "{urine|bladder} leaks {all the time|constantly|continuously}"
    - "{dribbles|dribbling} {all day|all the time|constantly}"
    - leakage without urge

pain-on-sitting:
  name: Pain on sitting
  kind: symptom
  background: 0.003
  wordings:
    - "{hurts|painful} {sit|sitting}"
    - discomfort sitting walking
    - "{sit|sits} sideways"
    - unable to sit down pain
    - "sits on {cushion|one buttock}"

painful-genital-ulcer:
  name: Painful genital ulcer
  is_a: [genital-ulcer]
  kind: sign
  background: 0.0004
  exclusive: [genital-ulcer-pain]
  wordings:
    - "{painful|tender} {ulcers|sores|erosions} {penis|vulva|labia|genital|penile|vulvar}"
    - ragged undermined ulcer genital
    - painful genital {lesions|sores}
    - "painful sores on {labia|vulva|penis|genitals}"

painful-vaginal-penetration:
  name: Pain or spasm on vaginal penetration
  kind: symptom
  sex: female
  background: 0.0005
  wordings:
    - "{unable to|cannot} insert tampon"
    - "painful {penetration|tampon insertion}"
    - "vaginal muscles {clamp|tighten|spasm}"
    - penetration impossible
    - "like hitting a wall {sex|penetration}"
    - unable to consummate
    - unable to tolerate speculum
    - "pain at entry {sex|intercourse}"

painless-genital-ulcer:
  name: Painless genital ulcer
  is_a: [genital-ulcer]
  kind: sign
  background: {rate: 0.0001, basis: derived}
  exclusive: [genital-ulcer-pain]
  wordings:
    - chancre
    - painless indurated ulcer
    - "{clean-based|firm|raised rolled} {ulcer|edges} {penis|labia|vulva}"
    - "{painless|nontender|indurated} {ulcer|sore|lesion} {penis|vulva|labia|genital|glans|shaft}"
    - "{sore|ulcer} {penis|vulva|labia|genital} {not hurt|without pain}"

partner-with-sti:
  name: Partner with a sexually transmitted infection
  kind: history
  background: 0.002
  wordings:
    - "{partner|boyfriend|girlfriend} {diagnosed|treated|positive} {STI|STD|chlamydia|gonorrhea|trichomonas|herpes}"
    - "{STI|STD} exposure"
    - "exposed {STD|STI|chlamydia|gonorrhea}"

pelvic-free-fluid:
  name: Free fluid in the pelvis
  kind: costly-test
  background: 0.002
  wordings:
    - fluid {cul-de-sac|pouch of Douglas|rectouterine pouch}
    - pelvic free fluid
    - "free fluid {iliac fossa|paracolic}"
    - "pelvic {effusion|fluid}"
    - interloop fluid
    - fluid collections cul-de-sac

pelvic-heaviness:
  name: Pelvic heaviness
  kind: symptom
  background: 0.002
  wordings:
    - "{pelvic|vaginal} {heaviness|dragging}"
    - "vaginal {pressure|fullness}"
    - bearing down sensation

pelvic-pain:
  name: Pelvic pain
  hpo: HP:0034267
  kind: symptom
  background: 0.008
  wordings:
    - "{pelvic|adnexal} {pain|discomfort|cramping|pressure}"

penile-curvature:
  name: Penile curvature
  hpo: HP:6000085
  kind: sign
  sex: male
  background: 0.0004
  wordings:
    - "{curved|bent|angulated} {penis|erection}"
    - "penile {deformity|shortening}"
    - chordee
    - hourglass deformity penis

penile-mass:
  name: Penile mass
  is_a: [mass-lesion]
  kind: sign
  sex: male
  background: 0.0001
  wordings:
    - "{mass|growth|tumor} {penis|glans|foreskin}"
    - "penile {growth|tumor}"
    - "{proliferative|exophytic|ulceroproliferative|verrucous} lesion {penis|glans|prepuce}"

penile-pain:
  name: Penile pain
  hpo: HP:0040411
  kind: symptom
  sex: male
  background: 0.001
  wordings:
    - painful penis
    - painful glans
    - tender penis
    - tender glans
    - pain tip of penis
    - "{head|tip} of penis {hurts|tender}"

penile-plaque:
  name: Penile plaque
  kind: sign
  sex: male
  background: 0.0002
  wordings:
    - "{plaque|induration|hard lump} {penile shaft|tunica albuginea|dorsum penis}"

penile-swelling:
  name: Penile swelling
  hpo: HP:6000087
  kind: sign
  sex: male
  background: 0.0004
  wordings:
    - "{swollen|edematous} {penis|glans|foreskin}"
    - penile edema

perimenopausal:
  name: Perimenopausal
  kind: history
  sex: female
  background: 0.02
  wordings:
    - perimenopause
    - menopausal transition
    - climacteric

perineal-necrosis:
  name: Necrosis or crepitus of the perineum
  is_a: [skin-necrosis]
  kind: sign
  background: 0.0001
  wordings:
    - necrotic scrotum
    - necrotic perineum
    - necrotic scrotal
    - necrotic perineal
    - black scrotum
    - black perineum
    - black scrotal
    - black perineal
    - gangrenous scrotum
    - gangrenous perineum
    - gangrenous scrotal
    - gangrenous perineal
    - crepitus scrotal
    - crepitus perineal
    - crepitus perineum

perineal-pain:
  name: Perineal pain
  kind: symptom
  background: 0.002
  wordings:
    - pain {base of penis|sitting perineum}
    - painful ejaculation
    - "{pain|discomfort} between scrotum and {anus|rectum}"
    - "{perineal|perineum} {pain|discomfort|pressure}"
    - "pain between {scrotum|testicles} and {anus|rectum}"
    - "{ache|aching} between {scrotum|testicles} and anus"
    - "{hurts|pain|ache} after ejaculation"
    - sitting on a golf ball

perineal-swelling:
  name: Perineal swelling
  kind: sign
  background: 0.0003
  wordings:
    - "perineal {erythema|induration|edema}"
    - swollen perineum

peritoneal-implants-of-endometrium:
  name: Powder-burn lesions at laparoscopy
  kind: invasive
  sex: female
  background: 0.0001
  wordings:
    - powder burn
    - "endometriotic {implants|lesions|nodule}"
    - gunpowder lesions
    - kissing ovaries

pneumaturia:
  name: Gas or stool in the urine
  is_a: [enteric-fistula]
  kind: symptom
  background: 0.0001
  wordings:
    - "{air|gas} in urine"
    - "{passes|passing} stool in urine"

polycystic-ovaries:
  name: Many small ovarian follicles
  kind: costly-test
  sex: female
  background: 0.002
  wordings:
    - "polycystic {ovarian morphology|appearing ovaries}"
    - string of pearls ovary
    - "{multiple|numerous} {peripheral|small|antral} follicles"

polyp-at-cervical-os:
  name: Polyp at the cervical os
  kind: sign
  sex: female
  background: 0.0004
  wordings:
    - "{cervical|endocervical} polyp"
    - "polypoid {mass|tissue} protruding {os|cervix}"

positive-pregnancy-test:
  name: Positive pregnancy test
  is_a: [pregnancy]
  kind: routine-test
  sex: female
  background: 0.008
  measured:
    hcg: {from: 25, sex: female}
  wordings:
    - hCG detected
    - "{positive|elevated} {hCG|beta-hCG|β-hCG|human chorionic gonadotropin}"

postcoital-bleeding:
  name: Bleeding after sex
  hpo: HP:0034264
  is_a: [abnormal-vaginal-bleeding]
  kind: symptom
  sex: female
  background: 0.0008
  wordings:
    - spotting after sex
    - postcoital vaginal bleeding
    - "{bleeds|spotting} after {sex|intercourse}"
    - "bled after {sex|intercourse}"
    - "blood after {sex|intercourse}"
    - contact bleeding

postmenopausal:
  name: Postmenopausal
  kind: history
  sex: female
  background: 0.15
  wordings:
    - menopause
    - post-menopausal
    - bilateral {oophorectomy|salpingo-oophorectomy}
    - periods stopped years ago
    - through the change of life
    - "last period at age {48|49|50|51|52|53|54|55}"
    - "periods {ended|finished|ceased} years ago"
    - gone through the change

postmenopausal-bleeding:
  name: Bleeding after the menopause
  is_a: [abnormal-vaginal-bleeding]
  kind: symptom
  sex: female
  background: 0.0008
  wordings:
    - "postmenopausal {vaginal|uterine} bleeding"
    - spotting after menopause
    - "bleeding {years|again} after menopause"
    - bleeding since menopause
    - periods returned after menopause
    - "{bleeding|spotting} years after last period"

postpartum:
  name: Recent childbirth
  kind: history
  sex: female
  background: 0.006
  wordings:
    - breastfeeding
    - delivered {baby|infant|twins|healthy}
    - peripartum
    - post-partum
    - postpartum
    - puerperium
    - "{after|following|since} {childbirth|giving birth|vaginal delivery}"
    - "{delivery|cesarean section} {days|weeks} ago"
    - "{recently|weeks ago|days ago|months ago} {gave birth|delivered}"
    - "{weeks|days|months} after {delivering|delivery|giving birth}"
    - just {had a baby|gave birth|delivered}
    - recently had a baby
    - postnatal day

pregnancy:
  name: Current pregnancy
  kind: history
  sex: female
  background: 0.015
  wordings:
    - gravid uterus
    - pregnant
    - prenatal visit
    - primigravida
    - weeks {estimated|} gestational age
    - weeks {gestation|of pregnancy}
    - "{first|second|third} trimester"
    - "{prenatal|antenatal} {checkup|appointment}"
    - "{expecting a baby|currently gravid|EGA}"
    - feels baby kick in womb
    - sees midwife antenatal

prehn-sign:
  name: Scrotal pain eased by elevation
  kind: sign
  sex: male
  background: 0.0001
  wordings:
    - Prehn
    - "{relieved|improves} {elevation|elevating|lifting} {scrotum|testicle|testis}"
    - "{better|relieved|eases} {lifts|lifting|elevating|supporting} {scrotum|testicle}"
    - "{supportive|tight} underwear helps"
    - "scrotal support {helps|relieves}"

premenstrual-symptoms:
  name: Symptoms in the week before menses
  kind: symptom
  sex: female
  background: 0.005
  wordings:
    - "{week|days} before {period|menses|menstruation}"
    - luteal phase symptoms
    - premenstrual mood
    - premenstrual bloating
    - "{resolve|improve} {onset|start} {menses|period}"

previous-pelvic-infection:
  name: Previous tubal disease or surgery
  kind: history
  sex: female
  background: 0.004
  wordings:
    - history of {ectopic pregnancy|salpingitis}
    - pelvic inflammatory disease
    - PID
    - tubal surgery

priapism:
  name: Priapism
  hpo: HP:0200023
  kind: symptom
  sex: male
  background: {rate: 0.00010677636669258146, basis: derived}
  wordings:
    - "{prolonged|painful|persistent|sustained} erection"

primary-amenorrhea:
  name: Primary amenorrhea
  hpo: HP:0000786
  is_a: [amenorrhea]
  kind: symptom
  sex: female
  background: 0.0002
  wordings:
    - "never {menstruated|had period}"
    - "{absent|delayed} menarche"
    - "not yet {started periods|begun menstruating}"

progressive-dysmenorrhea:
  name: Worsening period pain
  is_a: [dysmenorrhea]
  kind: symptom
  sex: female
  background: 0.002
  wordings:
    - "{progressive|worsening|secondary} dysmenorrhea"
    - "increasingly painful {periods|menses}"
    - "{dysmenorrhea|cramps} {despite|unresponsive} {NSAIDs|ibuprofen}"
    - periods more painful each year
    - "period {pain|cramps} {worse every year|worsening over years}"
    - period pain starts days ahead

prostate-adenocarcinoma-on-biopsy:
  name: Adenocarcinoma on prostate biopsy
  is_a: [adenocarcinoma-histology]
  kind: invasive
  sex: male
  background: {rate: 0.00017861219763149112, basis: derived}
  wordings:
    - Gleason
    - PI-RADS {4|5}
    - prostatic adenocarcinoma

prostate-nodule:
  name: Hard or nodular prostate
  kind: sign
  sex: male
  background: 0.001
  wordings:
    - loss of median sulcus
    - nodule digital rectal examination
    - prostate {nodule|mass|induration}
    - "{hard|nodular|irregular|indurated|asymmetric|stony|craggy} prostate"
    - "{rectal examination|DRE} {hard|firm|irregular} {nodule|gland}"
    - "prostate {indurated|nodular|induration}"

purulent-cervical-discharge:
  name: Purulent cervical discharge
  is_a: [vaginal-discharge]
  kind: sign
  sex: female
  background: 0.001
  wordings:
    - cervicitis
    - speculum {purulent|mucopurulent|yellow} discharge
    - "{discharge|pus|exudate} {cervical os|cervix|endocervical}"
    - "{friable|inflamed|erythematous} cervix"
    - "{purulent|mucopurulent} {cervical|vaginal|endocervical} discharge"

purulent-urethral-discharge:
  name: Purulent urethral discharge
  is_a: [urethral-discharge]
  kind: sign
  background: 0.0005
  wordings:
    - "{yellow|green|creamy|thick} {urethral|penile} discharge"
    - "purulent {penile|meatal} discharge"
    - "{yellow|green|purulent} discharge penis"
    - "{yellowish|greenish|pus-like|milky} discharge {penis|urethra}"
    - "pus from {penis|urethra}"
    - pus-like penile discharge

pus-in-uterus:
  name: Pus in the uterine cavity
  kind: costly-test
  background: 0.0001
  wordings:
    - "{pus|purulent fluid} {uterine|endometrial} cavity"
    - distended fluid filled uterus

recent-menses:
  name: Onset during or just after menses
  kind: history
  sex: female
  background: 0.01
  wordings:
    - currently menstruating
    - perimenstrual
    - "{began|started|onset} {during|after} {menses|menstruation|menstrual period}"
    - "{beginning|began|started} after {her|last} period"

recurrent-miscarriage:
  name: Recurrent miscarriage
  kind: history
  sex: female
  background: 0.008
  wordings:
    - fetal {loss|demise|death}
    - "{2|3|4|5|multiple|several|repeated|previous|prior} miscarriages"
    - "miscarried {twice|times}"
    - pregnancies {ended|terminated} {spontaneously|before 10 weeks|first trimester}
    - stillbirth
    - unable carry pregnancy to term
    - "{first-trimester|second-trimester|early} {losses|abortions}"
    - "{recurrent|previous|prior|early|2|3} pregnancy losses"
    - "{spontaneous|recurrent} abortions"

rigid-corpora:
  name: Rigid shaft with a soft glans
  is_a: [priapism]
  kind: sign
  sex: male
  background: 0.0001
  wordings:
    - "{rigid|engorged|tumescent} corpora"
    - "erection {lasting|for} hours"
    - dark cavernosal blood

scrotal-erythema:
  name: Scrotal erythema
  kind: sign
  sex: male
  background: 0.0004
  wordings:
    - "{red|erythematous|warm} {scrotum|hemiscrotum}"
    - scrotal redness
    - "{scrotum|testicle} {is|looks} red"
    - scrotal skin red

scrotal-fluid:
  name: Fluid around the testis
  is_a: [scrotal-swelling]
  kind: sign
  sex: male
  background: 0.0006
  wordings:
    - scrotum transilluminates
    - scrotal transillumination
    - "{peritesticular|tunica vaginalis} fluid"
    - cystic scrotal swelling
    - "{scrotum|testicle} like water balloon"
    - "fluid-filled {scrotum|scrotal swelling}"
    - "{fluid|water} around testicle"
    - light shines through scrotum

scrotal-heaviness:
  name: Scrotal heaviness
  kind: symptom
  sex: male
  background: 0.0006
  wordings:
    - "{heavy|dragging} {scrotum|testicle}"
    - "dull {scrotal|testicular} ache"
    - "{scrotum|testicle} feels heavy"
    - "dragging {scrotum|testicle}"
    - "{weight|pulling|tugging} in scrotum"
    - "{weight|heaviness} {scrotum|testicle|testis}"

scrotal-swelling:
  name: Scrotal swelling
  kind: sign
  sex: male
  background: 0.002
  wordings:
    - hydrocele
    - scrotal {edema|enlargement}
    - swollen testicle
    - "{paratesticular|extratesticular|hemiscrotum|spermatic cord} {mass|tumor}"
    - "{enlarged|bigger|swollen} scrotum"
    - scrotum got bigger

seminal-vesicle-cyst:
  name: Cyst of a seminal vesicle
  kind: costly-test
  background: 0.0001
  wordings:
    - "{cystic|dilated} seminal vesicle"
    - ejaculatory duct obstruction

simple-ovarian-cyst:
  name: Thin-walled ovarian cyst on imaging
  hpo: HP:6000631
  is_a: [adnexal-mass, cystic-mass]
  kind: costly-test
  sex: female
  background: 0.002
  wordings:
    - "{simple|unilocular|anechoic|thin-walled|follicular} {ovarian|adnexal} cyst"
    - adnexal cyst
    - "cyst {left|right} ovary"

small-ovaries:
  name: Small or streak ovaries
  kind: costly-test
  sex: female
  background: 0.0003
  wordings:
    - "{atrophic|small} ovaries"
    - low antral follicle count

smooth-enlarged-prostate:
  name: Smooth, symmetrically enlarged prostate
  is_a: [enlarged-prostate]
  kind: sign
  sex: male
  background: 0.015
  wordings:
    - prostate {smooth|rubbery} enlarged
    - "{symmetrically enlarged|diffusely enlarged|uniformly enlarged} prostate"

solid-ovarian-mass:
  name: Solid ovarian mass
  is_a: [complex-adnexal-mass, mass-lesion]
  kind: costly-test
  background: 0.0003
  wordings:
    - "solid adnexal {mass|tumor}"
    - solid ovarian tumor
    - "solid {ovary|adnexa} lesion"

splinting-to-void:
  name: Pressing on the vagina to void or defecate
  kind: symptom
  sex: female
  background: 0.0002
  wordings:
    - "splinting {defecate|void|vagina}"
    - digital reduction bulge
    - push bulge back
    - "push it back to {urinate|finish urinating}"
    - "presses vagina to {empty|defecate|urinate}"
    - "fingers in vagina to {defecate|empty}"

strawberry-cervix:
  name: Strawberry cervix
  kind: sign
  sex: female
  background: 0.0001
  wordings:
    - colpitis macularis
    - "{punctate hemorrhages|petechiae} cervix"

streak-gonads:
  name: Streak gonads
  is_a: [small-ovaries]
  kind: costly-test
  sex: female
  background: 0.0001
  wordings:
    - streak ovaries
    - dysgenetic gonads

stress-incontinence:
  name: Urine leak on coughing or exertion
  is_a: [urinary-incontinence]
  kind: symptom
  background: 0.006
  wordings:
    - "{leaks|leakage|loses} urine {coughing|sneezing|laughing|lifting|exercise}"
    - cough stress test
    - urethral hypermobility
    - leaks when laughs
    - leaks when coughs
    - leaks when sneezes
    - leaks when jumps
    - leaks with laughs
    - leaks with coughs
    - leaks with sneezes
    - leaks with jumps
    - leaks on laughs
    - leaks on coughs
    - leaks on sneezes
    - leaks on jumps
    - leakage when laughs
    - leakage when coughs
    - leakage when sneezes
    - leakage when jumps
    - leakage with laughs
    - leakage with coughs
    - leakage with sneezes
    - leakage with jumps
    - leakage on laughs
    - leakage on coughs
    - leakage on sneezes
    - leakage on jumps
    - wets when laughs
    - wets when coughs
    - wets when sneezes
    - wets when jumps
    - wets with laughs
    - wets with sneezes
    - wets with jumps
    - wets on laughs
    - wets on sneezes
    - wets on jumps
    - "{leaks|loses} urine {lifting|jumping|running|exercising}"
    - "wets herself {coughs|sneezes|laughs}"
    - "{squirt|spurt} urine {coughs|laughs|sneezes|lifts}"
    - "pees when {laughs|sneezes|coughs|jumps}"
    - leaks on trampoline
    - crosses legs to sneeze

sudden-testicular-pain:
  name: Sudden testicular pain
  is_a: [testicular-pain]
  kind: symptom
  sex: male
  background: 0.0003
  wordings:
    - "{sudden|acute|abrupt} {scrotal|testicular|testicle} pain"
    - acute scrotum
    - "woke with {testicle|testicular|scrotal} pain"
    - "{testicle|scrotum} pain out of the blue"
    - "testicle suddenly {hurt|agony}"

tender-prostate:
  name: Tender prostate
  kind: sign
  sex: male
  background: 0.001
  wordings:
    - boggy gland
    - prostate {exquisitely|extremely|very} tender
    - prostatic tenderness
    - "{boggy|edematous|swollen|warm} {prostate|gland on rectal}"
    - "{painful|warm swollen} prostate"
    - "{rectal examination|DRE} {exquisitely|extremely|severely} {painful|tender} {anteriorly|gland}"
    - "{spongy|soft tender|hot} prostate"
    - "{tender|boggy} gland rectal examination"

terminal-hematuria:
  name: Terminal hematuria
  is_a: [gross-hematuria]
  kind: symptom
  background: 0.0002
  wordings:
    - blood end of urination
    - blood end of stream
    - blood end of micturition

testicular-atrophy:
  name: Testicular atrophy
  hpo: HP:0000029
  kind: sign
  sex: male
  background: 0.001
  wordings:
    - decreased testicular {size|volume}
    - hypogonadism male
    - "{small|atrophic|shrunken|soft small} testes"

testicular-flow-absent:
  name: Reduced testicular blood flow
  kind: costly-test
  sex: male
  background: 0.0001
  exclusive: [testicular-flow]
  wordings:
    - "{absent|decreased} {flow|perfusion} {testis|testicle|testicular}"
    - "{whirlpool|twisted} spermatic cord"
    - "{necrotic|gangrenous|dusky|black} testis"
    - "{torsed|twisted} testis"

testicular-flow-increased:
  name: Increased flow in the testis or epididymis
  kind: costly-test
  sex: male
  background: 0.0002
  exclusive: [testicular-flow]
  wordings:
    - "{hyperemic|hypervascular|hyperemia} {epididymis|testis}"
    - "increased {vascularity|flow} {epididymis|testis}"

testicular-mass:
  name: Testicular mass
  hpo: HP:0032404
  is_a: [scrotal-swelling]
  kind: sign
  sex: male
  background: 0.0003
  wordings:
    - "{testicle|testis|testicular|intratesticular} {lump|mass|nodule|tumor}"
    - hard testis
    - "painless testicular {swelling|enlargement}"
    - "{hypoechoic|heterogeneous|solid} lesion testis"

testicular-pain:
  name: Testicular pain
  hpo: HP:0033839
  kind: symptom
  sex: male
  background: 0.002
  wordings:
    - epididymitis
    - orchalgia
    - orchitis
    - "{testicle|scrotal} {pain|tenderness|discomfort}"
    - balls hurt
    - "{balls|testicle} sore"

thick-endometrium:
  name: Thickened endometrium
  kind: costly-test
  sex: female
  background: 0.001
  wordings:
    - "{thickened|thick|increased} endometrial {stripe|lining|thickness}"
    - endometrial thickening

thick-junctional-zone:
  name: Heterogeneous myometrium on imaging
  kind: costly-test
  sex: female
  background: 0.0003
  wordings:
    - "junctional zone {thickening|thickened|widened}"
    - myometrial cysts
    - asymmetric myometrial thickening
    - venetian blind shadowing
    - heterogeneous myometrium

thin-gray-discharge:
  name: Thin gray vaginal discharge
  is_a: [vaginal-discharge]
  kind: sign
  sex: female
  background: 0.001
  wordings:
    - "{gray|grayish|off-white|homogeneous} {discharge|vaginal discharge}"
    - thin white vaginal discharge
    - "{thin|watery} {gray|grayish|white} discharge"

trapped-foreskin:
  name: Foreskin stuck behind the glans
  kind: sign
  sex: male
  background: 0.0001
  wordings:
    - "{retracted|stuck|trapped} foreskin {behind|swollen}"
    - "constricting {band|ring} {glans|corona|penis}"
    - "unable {reduce|pull forward} foreskin"

tubo-ovarian-abscess:
  name: Tubo-ovarian abscess or fluid-filled tubes
  hpo: HP:0034493
  kind: costly-test
  sex: female
  background: {rate: 0.0001, basis: derived}
  wordings:
    - hydrosalpinx
    - pyosalpinx
    - salpingitis
    - "{thickened|fluid-filled|dilated} fallopian tubes"
    - "{tubo-ovarian|tuboovarian} {abscess|complex}"
    - "{tubular|tortuous} fluid-filled adnexal"
    - cogwheel sign tube

uncircumcised:
  name: Uncircumcised
  kind: history
  sex: male
  background: 0.08
  wordings:
    - non-circumcised
    - not circumcised
    - never circumcised

undescended-testis:
  name: Testis absent from the scrotum
  hpo: HP:0000028
  kind: sign
  sex: male
  background: 0.0005
  wordings:
    - "{empty|hypoplastic} {scrotum|hemiscrotum}"
    - "{nonpalpable|impalpable|undescended|intra-abdominal} {testis|testes|testicle}"
    - testis inguinal canal
    - history of cryptorchidism

unilateral-pelvic-pain:
  name: Unilateral pelvic pain
  is_a: [pelvic-pain]
  kind: symptom
  background: 0.002
  wordings:
    - "{left|right|one-sided|unilateral} {pelvic|adnexal|ovarian} pain"

upper-pole-tenderness:
  name: Tenderness at the upper pole of the testis
  is_a: [testicular-pain]
  kind: sign
  sex: male
  background: 0.0001
  wordings:
    - "{tender|tenderness} {upper|superior} pole {testis|testicle}"
    - tender paratesticular nodule

urethral-discharge:
  name: Urethral discharge
  kind: symptom
  background: 0.002
  wordings:
    - pus {urethra|penis}
    - urethritis
    - "{penile|meatus|meatal} discharge"
    - drip from penis
    - discharge tip of penis
    - "penis {oozing|leaking} {pus|fluid}"

urge-incontinence:
  name: Urine leak with urgency
  is_a: [urinary-incontinence]
  kind: symptom
  background: 0.004
  wordings:
    - urgency incontinence
    - "leaks before reaching {toilet|bathroom}"
    - "unable make it {bathroom|toilet}"
    - urge incontinence
    - "{wet|wets|wetting|leak} before {reaching|getting} {bathroom|toilet}"
    - "{unable|fails} reach {bathroom|toilet} in time"
    - leakage {preceded|with} urge
    - "{wets|leaks} before reaching {toilet|bathroom}"
    - "{leaked|leaks|wets} on the way to {toilet|bathroom}"
    - "key in door {leak|urge|urine}"
    - "running water triggers {leak|urge}"

uterine-tenderness:
  name: Tender uterus
  is_a: [adnexal-tenderness]
  kind: sign
  sex: female
  background: 0.0005
  wordings:
    - "uterus {tender|painful} palpation"
    - tender fundus
    - uterine pain

uterosacral-nodularity:
  name: Uterosacral nodularity
  kind: sign
  sex: female
  background: 0.0001
  wordings:
    - "{uterosacral|cul-de-sac|rectovaginal|posterior fornix} {nodules|nodularity|tenderness}"
    - fixed retroverted uterus

vaginal-bulge:
  name: Vaginal bulge
  kind: symptom
  sex: female
  background: 0.001
  wordings:
    - "{bulge|protrusion|something coming out|falling out} vagina"
    - "mass protruding {introitus|vagina}"
    - cystocele
    - rectocele
    - procidentia
    - "{uterine|cervix} descent"
    - "{lump|ball|something} {coming down|protruding} {vagina|below}"
    - "something {falling|dropping} out of vagina"
    - bulge vaginal opening
    - "womb {dropped|slipped}"
    - "{cervix|womb} visible at opening"

vaginal-candidiasis:
  name: Vaginal yeast infections
  kind: symptom
  sex: female
  background: 0.006
  wordings:
    - candidal {vaginitis|vulvovaginitis}
    - yeast infections
    - "{vulvovaginal|vaginal|genital} candidiasis"
    - vaginal thrush
    - Monistat

vaginal-discharge:
  name: Vaginal discharge
  hpo: HP:0034269
  kind: symptom
  sex: female
  background: 0.01
  wordings:
    - leukorrhea
    - vaginal vault discharge
    - "{malodorous|foul-smelling|yellow|abnormal} vaginal discharge"
    - discharge down {below|there}
    - "{foul|smelly|offensive} discharge from vagina"

vaginal-dryness:
  name: Vaginal dryness
  hpo: HP:0031088
  kind: symptom
  sex: female
  background: 0.008
  wordings:
    - decreased vaginal lubrication
    - dry vagina
    - vaginal atrophy
    - dryness with intercourse

vaginal-mass:
  name: Vaginal mass
  is_a: [mass-lesion]
  hpo: HP:6000105
  kind: sign
  sex: female
  background: 0.0002
  wordings:
    - "vaginal {tumor|nodule|growth}"
    - grape-like mass vagina

varicocele:
  name: Varicocele
  hpo: HP:0012871
  kind: sign
  sex: male
  background: 0.002
  wordings:
    - bag of worms
    - dilated {scrotal|pampiniform} veins
    - "{enlarged|twisted|swollen} veins scrotum"
    - "{twisted|enlarged|swollen|dilated|visible} veins {testicle|testis}"
    - scrotum feels like worms
    - "{squiggly|spaghetti|wormy|ropey} above testicle"
    - "varicose veins {scrotum|testicle}"

virilization:
  name: Virilization
  kind: sign
  background: 0.0002
  wordings:
    - clitoromegaly
    - enlarged clitoris
    - virilizing

vulvar-erythema:
  name: "Red, swollen vulva"
  kind: sign
  sex: female
  background: 0.002
  wordings:
    - "{vulvar|vaginal|vulvovaginal|labial} {erythema|edema|redness|fissures}"
    - "{red|erythematous|inflamed} {vulva|vagina|labia}"
    - "{redness|swelling} {vulva|around vagina}"

vulvar-itching:
  name: Itching of the vulva
  hpo: HP:0032004
  is_a: [genital-itching]
  kind: symptom
  sex: female
  background: 0.003
  wordings:
    - "{itchy|itching|pruritus} {vulva|labia|vulvovaginal}"
    - pruritus vulvae
    - "vaginal {itching|pruritus}"

vulvar-mass:
  name: Vulvar mass
  is_a: [mass-lesion]
  kind: sign
  sex: female
  background: 0.0004
  wordings:
    - "{vulvar|labial|vulva|labia} {lump|mass|nodule|growth|tumor}"
    - mass labium
    - mass clitoris
    - tumor labium
    - tumor clitoris
    - nodule labium
    - nodule clitoris

vulvar-pain:
  name: Vulvar soreness or burning
  hpo: HP:0030943
  kind: symptom
  sex: female
  background: 0.003
  wordings:
    - "vulvar {pain|burning|irritation|discomfort}"
    - "vaginal {pain|burning|irritation|discomfort}"
    - "labial {pain|burning|irritation|discomfort}"
    - "vulvovaginal {pain|burning|soreness|irritation|discomfort}"
    - vulvodynia
    - "{vulva|vagina|labia} {feels|is} {raw|irritated}"
    - "{stinging|rawness|soreness} vaginal opening"

vulvar-scarring:
  name: Vulvar scarring
  kind: sign
  sex: female
  background: 0.0002
  wordings:
    - "{labial|labia minora} {fusion|resorption|agglutination|adhesions}"
    - "introital {narrowing|stenosis}"
    - buried clitoris

watery-vaginal-discharge:
  name: Watery vaginal discharge
  is_a: [vaginal-discharge]
  kind: sign
  sex: female
  background: 0.0008
  wordings:
    - "{serosanguineous|blood-tinged|clear|brown} vaginal discharge"
    - "watery {foul|bloody|blood-stained} vaginal discharge"
    - "{pink|pinkish} watery discharge"
    - watery blood-tinged vaginal discharge

white-genital-plaques:
  name: White genital plaques
  kind: sign
  background: 0.0003
  wordings:
    - "{white|whitish|hypopigmented} {plaques|patches|skin} {vulva|labia|anogenital|glans|foreskin|perianal}"
    - vulvar leukoplakia
