# yaml-language-server: $schema=../schema/findings.json
dysmenorrhea:
  name: Painful periods
  is_a: [pelvic-pain]
  kind: symptom
  sex: female
  background: 0.008
  wordings:
    - dysmenorrhea
    - "menstrual {cramps|pain|cramping}"
    - "period {pain|cramps}"
    - "painful {menses|menstruation}"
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
cramps-at-onset-of-menses:
  name: Cramps in the first days of each period
  is_a: [dysmenorrhea]
  kind: symptom
  sex: female
  background: 0.004
  wordings:
    - "{cramps|pain} {first day|first days|start|onset} {period|menses|menstruation}"
    - "{cramps|dysmenorrhea} since menarche"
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
chronic-pelvic-pain:
  name: Chronic pelvic pain
  is_a: [pelvic-pain]
  kind: symptom
  background: 0.002
  wordings:
    - "{persistent|longstanding|noncyclic} pelvic pain"
unilateral-pelvic-pain:
  name: Unilateral pelvic pain
  is_a: [pelvic-pain]
  kind: symptom
  background: 0.002
  wordings:
    - "{left|right|one-sided|unilateral} {pelvic|adnexal|ovarian} pain"
midcycle-pain:
  name: Midcycle pain
  is_a: [pelvic-pain]
  kind: symptom
  sex: female
  background: 0.001
  wordings:
    - "{mid-cycle|ovulation|ovulatory} pain"
    - "pain {two weeks after period|middle of cycle}"
pelvic-heaviness:
  name: Pelvic heaviness
  kind: symptom
  background: 0.002
  wordings:
    - "{pelvic|vaginal} {heaviness|dragging}"
    - "vaginal {pressure|fullness}"
    - bearing down sensation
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
catamenial-symptoms:
  name: "Bowel, bladder or chest symptoms with menses"
  kind: symptom
  sex: female
  background: 0.0005
  wordings:
    - catamenial
    - "painful {bowel movements|defecation} {menses|period}"
    - "cyclic {hematuria|rectal bleeding}"
deep-dyspareunia:
  name: Deep dyspareunia
  is_a: [dyspareunia]
  kind: symptom
  sex: female
  background: 0.001
  wordings:
    - "pain deep {penetration|thrusting}"
primary-amenorrhea:
  name: Primary amenorrhea
  is_a: [amenorrhea]
  kind: symptom
  sex: female
  background: 0.0002
  wordings:
    - "never {menstruated|had period}"
    - "{absent|delayed} menarche"
    - "not yet {started periods|begun menstruating}"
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
postmenopausal-bleeding:
  name: Bleeding after the menopause
  is_a: [abnormal-vaginal-bleeding]
  kind: symptom
  sex: female
  background: 0.0008
  wordings:
    - "postmenopausal {vaginal|uterine} bleeding"
    - spotting after menopause
postcoital-bleeding:
  name: Bleeding after sex
  is_a: [abnormal-vaginal-bleeding]
  kind: symptom
  sex: female
  background: 0.0008
  wordings:
    - spotting after sex
    - postcoital vaginal bleeding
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
hot-flashes:
  name: Menopausal hot flashes
  is_a: [flushing]
  kind: symptom
  background: 0.005
  wordings:
    - surges of heat
    - sudden feeling of heat
    - hot flashes and night sweats
perimenopausal:
  name: Perimenopausal
  kind: history
  sex: female
  background: 0.02
  wordings:
    - perimenopause
    - menopausal transition
    - climacteric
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
vulvar-itching:
  name: Itching of the vulva
  is_a: [genital-itching]
  kind: symptom
  sex: female
  background: 0.003
  wordings:
    - "{itchy|itching|pruritus} {vulva|labia|vulvovaginal}"
    - pruritus vulvae
    - "vaginal {itching|pruritus}"
genital-itching:
  name: Genital itching
  is_a: [pruritus]
  kind: symptom
  background: 0.004
  wordings:
    - "{genital|pubic|groin|penile|scrotal|anogenital} {itching|pruritus|itch}"
vulvar-pain:
  name: Vulvar soreness or burning
  kind: symptom
  sex: female
  background: 0.003
  wordings:
    - "vulvar {pain|burning|irritation|discomfort}"
    - "vaginal {pain|burning|irritation|discomfort}"
    - "labial {pain|burning|irritation|discomfort}"
    - "vulvovaginal {pain|burning|soreness|irritation|discomfort}"
    - vulvodynia
vulvar-erythema:
  name: "Red, swollen vulva"
  kind: sign
  sex: female
  background: 0.002
  wordings:
    - "{vulvar|vaginal|vulvovaginal|labial} {erythema|edema|redness|fissures}"
    - "{red|erythematous|inflamed} {vulva|vagina|labia}"
curdy-vaginal-discharge:
  name: Thick white curd-like discharge
  is_a: [vaginal-discharge]
  kind: sign
  sex: female
  background: 0.001
  wordings:
    - cottage cheese discharge
    - "{curdy|curd-like|clumpy|cheesy|thick white} {discharge|vaginal discharge}"
thin-gray-discharge:
  name: Thin gray vaginal discharge
  is_a: [vaginal-discharge]
  kind: sign
  sex: female
  background: 0.001
  wordings:
    - "{gray|grayish|off-white|homogeneous} {discharge|vaginal discharge}"
    - thin white vaginal discharge
frothy-vaginal-discharge:
  name: Frothy vaginal discharge
  is_a: [vaginal-discharge]
  kind: sign
  sex: female
  background: 0.0004
  wordings:
    - "{frothy|foamy|yellow-green} discharge"
    - green vaginal discharge
watery-vaginal-discharge:
  name: Watery vaginal discharge
  is_a: [vaginal-discharge]
  kind: sign
  sex: female
  background: 0.0008
  wordings:
    - "{serosanguineous|blood-tinged|clear|brown} vaginal discharge"
fishy-vaginal-odor:
  name: Fishy vaginal odor
  kind: symptom
  sex: female
  background: 0.001
  wordings:
    - "fishy {odor|smell|discharge}"
    - "vaginal {odor|malodor}"
    - "{whiff|amine} test"
high-vaginal-ph:
  name: "Vaginal pH above 4.5"
  kind: routine-test
  sex: female
  background: 0.002
  wordings:
    - "{elevated|high|alkaline} vaginal pH"
    - "vaginal pH {5|5.0|5.5|6|6.0|6.5}"
strawberry-cervix:
  name: Strawberry cervix
  kind: sign
  sex: female
  background: 0.0001
  wordings:
    - colpitis macularis
    - "{punctate hemorrhages|petechiae} cervix"
atrophic-vaginal-mucosa:
  name: "Pale, thin vaginal mucosa"
  kind: sign
  sex: female
  background: 0.003
  wordings:
    - "{loss|decreased|flattened} rugae"
    - "{atrophic|pale|thin|friable} vaginal {mucosa|epithelium}"
    - vulvovaginal atrophy
    - parabasal cells
white-genital-plaques:
  name: White genital plaques
  kind: sign
  background: 0.0003
  wordings:
    - "{white|whitish|hypopigmented} {plaques|patches|skin} {vulva|labia|anogenital|glans|foreskin|perianal}"
    - vulvar leukoplakia
vulvar-scarring:
  name: Vulvar scarring
  kind: sign
  sex: female
  background: 0.0002
  wordings:
    - "{labial|labia minora} {fusion|resorption|agglutination|adhesions}"
    - "introital {narrowing|stenosis}"
    - buried clitoris
vulvar-mass:
  name: Vulvar mass
  kind: sign
  sex: female
  background: 0.0004
  wordings:
    - "{vulvar|labial|vulva|labia} {lump|mass|nodule|growth|tumor}"
bartholin-swelling:
  name: Tender swelling at the vaginal opening
  is_a: [vulvar-mass]
  kind: sign
  sex: female
  background: 0.0002
  wordings:
    - "{swelling|mass|lump} {posterior introitus|Bartholin|lower labium}"
    - "{unilateral|left|right|painful} {labial|vulvar} swelling"
pain-on-sitting:
  name: Pain on sitting
  kind: symptom
  background: 0.003
  wordings:
    - "{hurts|painful} {sit|sitting}"
    - discomfort sitting walking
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
splinting-to-void:
  name: Pressing on the vagina to void or defecate
  kind: symptom
  sex: female
  background: 0.0002
  wordings:
    - "splinting {defecate|void|vagina}"
    - digital reduction bulge
    - push bulge back
vaginal-mass:
  name: Vaginal mass
  kind: sign
  sex: female
  background: 0.0002
  wordings:
    - "vaginal {tumor|nodule|growth}"
    - grape-like mass vagina
bulging-hymen:
  name: Bulging hymen
  kind: sign
  sex: female
  background: 0.0001
  wordings:
    - "{bluish|blue|bulging} {membrane|hymen} {introitus|vagina}"
    - "absent {vaginal|hymenal} opening"
hematocolpos:
  name: Hematocolpos
  kind: costly-test
  sex: female
  background: 0.0001
  wordings:
    - hematometra
    - hematometrocolpos
    - hydrocolpos
    - "{blood-filled|distended|fluid-filled} vagina"
blind-vagina:
  name: "Short, blind-ending vagina"
  kind: sign
  background: 0.0001
  wordings:
    - "{blind|blind-ending|shortened|absent} vagina"
    - "vaginal {dimple|agenesis|blind pouch}"
absent-uterus:
  name: Absent uterus
  kind: costly-test
  background: 0.0001
  wordings:
    - "{uterine|Mullerian} {aplasia|remnants}"
    - rudimentary uterus
    - "uterus {not visualized|agenesis}"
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
absent-puberty:
  name: Absent secondary sexual characteristics
  is_a: [growth-delay]
  kind: sign
  background: 0.0003
  exclusive: [puberty-timing]
  wordings:
    - "{lack|absence|poor} {breast development|pubertal development|secondary sexual characteristics}"
    - sexual infantilism
    - eunuchoid
    - pubertal delay
early-puberty:
  name: Early puberty
  kind: sign
  background: 0.0003
  exclusive: [puberty-timing]
  wordings:
    - "{precocious|premature|early} {breast development|pubic hair|thelarche|pubarche|adrenarche|pubertal development}"
    - sexual precocity
virilization:
  name: Virilization
  kind: sign
  background: 0.0002
  wordings:
    - clitoromegaly
    - enlarged clitoris
    - virilizing
ambiguous-genitalia:
  name: Ambiguous genitalia
  kind: sign
  background: 0.0001
  wordings:
    - atypical genitalia
    - labioscrotal fusion
    - Prader stage
    - urogenital sinus
cervical-lesion:
  name: Growth on the cervix
  kind: sign
  sex: female
  background: 0.0003
  wordings:
    - "{mass|tumor|growth|ulcer} {cervix|ectocervix}"
    - barrel-shaped cervix
    - "parametrial {invasion|induration}"
polyp-at-cervical-os:
  name: Polyp at the cervical os
  kind: sign
  sex: female
  background: 0.0004
  wordings:
    - "{cervical|endocervical} polyp"
    - "polypoid {mass|tissue} protruding {os|cervix}"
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
enlarged-uterus:
  name: Enlarged uterus
  kind: sign
  sex: female
  background: 0.002
  wordings:
    - "{bulky|large} uterus"
    - uterine enlargement
    - "uterus {weeks size|week-sized}"
irregular-uterus:
  name: "Firm, irregularly enlarged uterus"
  is_a: [enlarged-uterus]
  kind: sign
  sex: female
  background: 0.0006
  wordings:
    - "{irregular|lobulated|nodular|lumpy|knobby} uterus"
    - irregular uterine contour
globular-uterus:
  name: "Globular, tender uterus"
  is_a: [enlarged-uterus]
  kind: sign
  sex: female
  background: 0.0002
  wordings:
    - "{globular|diffusely enlarged|uniformly enlarged|symmetrically enlarged} uterus"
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
myometrial-mass:
  name: Myometrial mass on imaging
  kind: costly-test
  sex: female
  background: 0.003
  wordings:
    - "{intramural|submucosal|subserosal} {myoma|leiomyoma|fibroid}"
    - "uterine {mass|tumor}"
    - whorled mass uterus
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
thick-endometrium:
  name: Thickened endometrium
  kind: costly-test
  sex: female
  background: 0.001
  wordings:
    - "{thickened|thick|increased} endometrial {stripe|lining|thickness}"
    - endometrial thickening
endometrial-mass:
  name: Focal lesion in the uterine cavity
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
simple-ovarian-cyst:
  name: Thin-walled ovarian cyst on imaging
  is_a: [adnexal-mass]
  kind: costly-test
  sex: female
  background: 0.002
  wordings:
    - "{simple|unilocular|anechoic|thin-walled|follicular} {ovarian|adnexal} cyst"
    - adnexal cyst
    - "cyst {left|right} ovary"
hemorrhagic-ovarian-cyst:
  name: Hemorrhagic or collapsed ovarian cyst on imaging
  is_a: [adnexal-mass]
  kind: costly-test
  sex: female
  background: 0.0003
  wordings:
    - "{hemorrhagic|collapsed|crenated} {corpus luteum|adnexal cyst}"
    - "{reticular|fishnet|lace-like} internal echoes"
complex-adnexal-mass:
  name: Complex adnexal mass
  is_a: [adnexal-mass]
  kind: costly-test
  sex: female
  background: 0.0004
  wordings:
    - "{complex|solid-cystic|multiloculated|septated|solid} {ovarian|adnexal} {mass|cyst}"
    - papillary projections ovary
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
polycystic-ovaries:
  name: Many small ovarian follicles
  kind: costly-test
  sex: female
  background: 0.002
  wordings:
    - "polycystic {ovarian morphology|appearing ovaries}"
    - string of pearls ovary
    - "{multiple|numerous} {peripheral|small|antral} follicles"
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
small-ovaries:
  name: Small or streak ovaries
  kind: costly-test
  sex: female
  background: 0.0003
  wordings:
    - "streak {gonads|ovaries}"
    - "{atrophic|small} ovaries"
    - low antral follicle count
painful-genital-ulcer:
  name: Painful genital ulcer
  is_a: [genital-ulcer]
  kind: sign
  background: 0.0004
  exclusive: [genital-ulcer-pain]
  wordings:
    - "{painful|tender} {ulcers|sores|erosions} {penis|vulva|labia|genital|penile|vulvar}"
    - ragged undermined ulcer genital
genital-vesicles:
  name: Genital vesicles
  kind: sign
  background: 0.0003
  wordings:
    - "{blisters|vesicles} {penis|vulva|labia|genital|penile|vulvar}"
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
    - "{bumps|papules} {penis|genitals}"
bubo:
  name: Suppurating groin or axillary node
  is_a: [lymphadenopathy]
  kind: sign
  background: 0.0001
  wordings:
    - bubo
    - "{fluctuant|suppurative} {inguinal|lymph} nodes"
    - groove sign inguinal
penile-pain:
  name: Penile pain
  kind: symptom
  sex: male
  background: 0.001
  wordings:
    - painful penis
    - painful glans
    - tender penis
    - tender glans
    - pain tip of penis
penile-swelling:
  name: Penile swelling
  kind: sign
  sex: male
  background: 0.0004
  wordings:
    - "{swollen|edematous} {penis|glans|foreskin}"
    - penile edema
red-glans:
  name: Red glans or foreskin
  is_a: [balanitis]
  kind: sign
  sex: male
  background: 0.0006
  wordings:
    - "{redness|erythema|rash} {glans|foreskin|prepuce}"
    - "{subpreputial|under foreskin} discharge"
    - smegma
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
trapped-foreskin:
  name: Foreskin stuck behind the glans
  kind: sign
  sex: male
  background: 0.0001
  wordings:
    - "{retracted|stuck|trapped} foreskin {behind|swollen}"
    - "constricting {band|ring} {glans|corona|penis}"
    - "unable {reduce|pull forward} foreskin"
uncircumcised:
  name: Uncircumcised
  kind: history
  sex: male
  background: 0.08
  wordings:
    - non-circumcised
penile-curvature:
  name: Penile curvature
  kind: sign
  sex: male
  background: 0.0004
  wordings:
    - "{curved|bent|angulated} {penis|erection}"
    - "penile {deformity|shortening}"
    - chordee
    - hourglass deformity penis
penile-plaque:
  name: Penile plaque
  kind: sign
  sex: male
  background: 0.0002
  wordings:
    - "{plaque|induration|hard lump} {penile shaft|tunica albuginea|dorsum penis}"
penile-mass:
  name: Penile mass
  kind: sign
  sex: male
  background: 0.0001
  wordings:
    - "{mass|growth|tumor} {penis|glans|foreskin}"
    - "penile {growth|tumor}"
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
blood-at-meatus:
  name: Blood at the urethral meatus
  kind: sign
  background: 0.0001
  wordings:
    - "{urethral|meatal} bleeding"
    - urethrorrhagia
    - blood tip penis
hypospadias:
  name: Hypospadias
  kind: sign
  sex: male
  background: 0.0004
  wordings:
    - "{ventral|ectopic} urethral {meatus|opening}"
    - epispadias
micropenis:
  name: Micropenis
  kind: sign
  sex: male
  background: 0.0002
  wordings:
    - "small {penis|phallus|genitalia}"
    - microphallus
    - genital hypoplasia
large-testes:
  name: Large testes
  kind: sign
  sex: male
  background: 0.0001
  wordings:
    - macroorchidism
    - macro-orchidism
    - bilateral testicular enlargement
undescended-testis:
  name: Testis absent from the scrotum
  kind: sign
  sex: male
  background: 0.0005
  wordings:
    - "{empty|hypoplastic} {scrotum|hemiscrotum}"
    - "{nonpalpable|impalpable|undescended|intra-abdominal} {testis|testes|testicle}"
    - testis inguinal canal
sudden-testicular-pain:
  name: Sudden testicular pain
  is_a: [testicular-pain]
  kind: symptom
  sex: male
  background: 0.0003
  wordings:
    - "{sudden|acute|abrupt} {scrotal|testicular|testicle} pain"
    - acute scrotum
high-riding-testis:
  name: High riding testis
  kind: sign
  sex: male
  background: 0.0001
  wordings:
    - "{high-riding|elevated|retracted} {testicle|testis}"
    - "{horizontal|transverse} lie {testis|testicle}"
    - bell clapper
absent-cremasteric-reflex:
  name: Absent cremasteric reflex
  kind: sign
  sex: male
  background: 0.0002
  wordings:
    - "{loss|diminished} cremasteric reflex"
epididymal-swelling:
  name: "Swollen, tender epididymis"
  is_a: [scrotal-swelling, testicular-pain]
  kind: sign
  sex: male
  background: 0.0003
  wordings:
    - "{enlarged|swollen|indurated} epididymis"
    - "epididymal {tenderness|enlargement}"
    - tenderness posterior testis
prehn-sign:
  name: Scrotal pain eased by elevation
  kind: sign
  sex: male
  background: 0.0001
  wordings:
    - Prehn
    - "{relieved|improves} {elevation|elevating|lifting} {scrotum|testicle|testis}"
blue-dot-sign:
  name: Blue dot sign
  kind: sign
  sex: male
  background: 0.0001
  wordings:
    - tender nodule upper pole testis
    - "{enlarged|avascular} testicular appendage"
scrotal-erythema:
  name: Scrotal erythema
  kind: sign
  sex: male
  background: 0.0004
  wordings:
    - "{red|erythematous|warm} {scrotum|hemiscrotum}"
    - scrotal redness
scrotal-heaviness:
  name: Scrotal heaviness
  kind: symptom
  sex: male
  background: 0.0006
  wordings:
    - "{heavy|dragging} {scrotum|testicle}"
    - "dull {scrotal|testicular} ache"
testicular-mass:
  name: Testicular mass
  is_a: [scrotal-swelling]
  kind: sign
  sex: male
  background: 0.0003
  wordings:
    - "{testicle|testis|testicular|intratesticular} {lump|mass|nodule|tumor}"
    - hard testis
    - "painless testicular {swelling|enlargement}"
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
testicular-flow-absent:
  name: Reduced testicular blood flow
  kind: costly-test
  sex: male
  background: 0.0001
  exclusive: [testicular-flow]
  wordings:
    - "{absent|decreased} {flow|perfusion} {testis|testicle|testicular}"
    - "{whirlpool|twisted} spermatic cord"
testicular-flow-increased:
  name: Increased flow in the testis or epididymis
  kind: costly-test
  sex: male
  background: 0.0002
  exclusive: [testicular-flow]
  wordings:
    - "{hyperemic|hypervascular|hyperemia} {epididymis|testis}"
    - "increased {vascularity|flow} {epididymis|testis}"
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
perineal-swelling:
  name: Perineal swelling
  kind: sign
  background: 0.0003
  wordings:
    - "perineal {erythema|induration|edema}"
    - swollen perineum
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
stress-incontinence:
  name: Urine leak on coughing or exertion
  is_a: [urinary-incontinence]
  kind: symptom
  background: 0.006
  wordings:
    - "{leaks|leakage|loses} urine {coughing|sneezing|laughing|lifting|exercise}"
    - cough stress test
    - urethral hypermobility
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
overflow-incontinence:
  name: Constant dribbling of urine
  is_a: [urinary-incontinence]
  kind: symptom
  background: 0.0006
  wordings:
    - "{constant|continuous} {dribbling|urine leakage}"
bedwetting:
  name: Wetting the bed at night
  is_a: [urinary-incontinence]
  kind: symptom
  background: 0.002
  wordings:
    - "{daytime|nighttime} wetting"
    - enuresis
    - wets bed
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
bladder-filling-pain:
  name: Pain as the bladder fills
  is_a: [suprapubic-pain]
  kind: symptom
  background: 0.0004
  wordings:
    - "pain {relieved|better} {voiding|urinating|emptying bladder}"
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
terminal-hematuria:
  name: Terminal hematuria
  is_a: [gross-hematuria]
  kind: symptom
  background: 0.0002
  wordings:
    - blood end of urination
    - blood end of stream
    - blood end of micturition
pneumaturia:
  name: Gas or stool in the urine
  is_a: [enteric-fistula]
  kind: symptom
  background: 0.0001
  wordings:
    - "{air|gas} in urine"
    - "{passes|passing} stool in urine"
    - fecaluria
