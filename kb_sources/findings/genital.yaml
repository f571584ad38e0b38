# yaml-language-server: $schema=../schema/findings.json

abnormal-vaginal-bleeding:
  name: Abnormal vaginal bleeding
  kind: symptom
  sex: female
  background: 0.008
  wordings:
    - blood vaginal vault
    - bloody vaginal discharge
    - metrorrhagia
    - vaginal {bleeding|spotting}
    - "{bleeding|spotting} {between periods|after intercourse}"
    - "{intermenstrual|postcoital|postmenopausal|abnormal uterine} {bleeding|spotting}"
    - "{light|irregular|menstrual} spotting"

adnexal-mass:
  name: Adnexal mass
  kind: sign
  sex: female
  background: 0.002
  wordings:
    - enlarged ovaries
    - Krukenberg
    - "{adnexa|ovarian|pelvic} {mass|fullness}"

adnexal-tenderness:
  name: Adnexal or uterine tenderness
  kind: sign
  sex: female
  background: 0.001
  wordings:
    - "{adnexal|fundal} tenderness"
    - "{tenderness|pain} bimanual examination"

amenorrhea:
  name: Amenorrhea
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
    - no period

balanitis:
  name: Balanitis
  kind: sign
  sex: male
  background: 0.001
  wordings:
    - balanitis circinata
    - circinate balanitis
    - inflamed glans
    - "{erythematous|serpiginous|shallow|annular} {lesions|ulcers|plaques} glans"

cervical-motion-tenderness:
  name: Cervical motion tenderness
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

dyspareunia:
  name: Dyspareunia
  kind: symptom
  sex: female
  background: 0.006
  wordings:
    - "{painful|discomfort} {intercourse|sex|coitus}"
    - sex uncomfortable
    - intercourse uncomfortable

early-menopause:
  name: Early menopause
  is_a: [postmenopausal]
  kind: history
  sex: female
  background: 0.008
  wordings:
    - "{premature|primary} ovarian {failure|insufficiency}"
    - "{premature|surgical} menopause"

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
    - "{extrauterine|adnexal|tubal} {gestational sac|ring}"
    - "{tubal|adnexal} {pregnancy|ring of fire}"

enlarged-prostate:
  name: Enlarged prostate
  kind: sign
  sex: male
  background: 0.03
  wordings:
    - prostatic {enlargement|hypertrophy}
    - prostatomegaly

erectile-dysfunction:
  name: Erectile dysfunction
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

galactorrhea:
  name: Galactorrhea
  kind: symptom
  background: 0.001
  wordings:
    - fluid expressed nipples
    - lactating {although|despite|without}
    - milk {leaking|discharge} {nipples|breasts}
    - milky {nipple|breast} discharge
    - nipple discharge
    - produces breast milk
    - "{leaking|expressed} milk"
    - "{milky|milk-like|white} {fluid|discharge|secretion} {nipple|breast|bra}"
    - "{nipples|breasts} {leak|secreting}"
    - "{spontaneous|inappropriate|unexpected} lactation"
    - "{white|milky} stains bra"

genital-ulcer:
  name: Genital ulcer
  kind: sign
  background: 0.001
  wordings:
    - "{penile|vulvar|labial|labia|genital|scrotal|vaginal|glans} {ulcer|sore}"

gynecomastia:
  name: Gynecomastia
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

hematospermia:
  name: Hematospermia
  kind: symptom
  sex: male
  background: 0.0003
  wordings:
    - blood {semen|ejaculate}
    - hemospermia

infertility:
  name: Infertility
  kind: history
  background: 0.008
  wordings:
    - azoospermia
    - infertile
    - subfertility
    - "{unable|difficulty|failure} {conceive|getting pregnant|become pregnant}"

intrauterine-device:
  name: Intrauterine device
  kind: history
  sex: female
  background: 0.015
  wordings:
    - intrauterine {contraceptive|system}
    - IUCD
    - IUD

irregular-menses:
  name: Irregular or infrequent menses
  kind: symptom
  sex: female
  background: 0.015
  wordings:
    - hypomenorrhea
    - menstrual {irregularity|disturbance}
    - oligomenorrhea
    - "{irregular|infrequent|scant|lighter} {periods|menses|menstrual cycles|menstruation}"
    - periods {all over the place|erratic|unpredictable}

low-libido:
  name: Decreased libido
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

pelvic-free-fluid:
  name: Free fluid in the pelvis
  kind: costly-test
  background: 0.002
  wordings:
    - fluid {cul-de-sac|pouch of Douglas|rectouterine pouch}
    - pelvic free fluid

pelvic-pain:
  name: Pelvic pain
  kind: symptom
  background: 0.008
  wordings:
    - "{pelvic|adnexal} {pain|discomfort|cramping|pressure}"

perineal-pain:
  name: Perineal pain
  kind: symptom
  background: 0.002
  wordings:
    - pain {base of penis|sitting perineum}
    - painful ejaculation
    - "{pain|discomfort} between scrotum and {anus|rectum}"
    - "{perineal|perineum} {pain|discomfort|pressure}"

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
    - pregnancy test
    - "{positive|elevated} {hCG|beta-hCG|β-hCG|human chorionic gonadotropin}"

postmenopausal:
  name: Postmenopausal
  kind: history
  sex: female
  background: 0.15
  wordings:
    - menopause
    - post-menopausal
    - "{bilateral|} oophorectomy"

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
    - "{prenatal|antenatal} {care|checkup|appointment}"
    - "{expecting a baby|currently gravid|EGA}"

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
  kind: symptom
  sex: male
  background: {rate: 0.00010677636669258146, basis: derived}
  wordings:
    - "{prolonged|painful|persistent|sustained} erection"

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

scrotal-swelling:
  name: Scrotal swelling
  kind: sign
  sex: male
  background: 0.002
  wordings:
    - hydrocele
    - scrotal {edema|enlargement}
    - swollen testicle

smooth-enlarged-prostate:
  name: Smooth, symmetrically enlarged prostate
  is_a: [enlarged-prostate]
  kind: sign
  sex: male
  background: 0.015
  wordings:
    - prostate {smooth|rubbery} enlarged
    - "{homogeneous|uniform|firm smooth} prostate"
    - "{smooth|rubbery|symmetric|symmetrically enlarged|diffusely enlarged|uniformly enlarged} prostate"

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

testicular-atrophy:
  name: Testicular atrophy
  kind: sign
  sex: male
  background: 0.001
  wordings:
    - decreased testicular {size|volume}
    - hypogonadism male
    - "{small|atrophic|shrunken|soft small} testes"

testicular-pain:
  name: Testicular pain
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

tubo-ovarian-abscess:
  name: Tubo-ovarian abscess or fluid-filled tubes
  kind: costly-test
  sex: female
  background: {rate: 0.0001, basis: derived}
  wordings:
    - hydrosalpinx
    - pyosalpinx
    - salpingitis
    - "{thickened|fluid-filled|dilated} fallopian tubes"
    - "{tubo-ovarian|tuboovarian} {abscess|complex}"

urethral-discharge:
  name: Urethral discharge
  kind: symptom
  background: 0.002
  wordings:
    - pus {urethra|penis}
    - urethritis
    - "{penile|meatus|meatal} discharge"
    - drip from penis

vaginal-candidiasis:
  name: Vaginal yeast infections
  kind: symptom
  sex: female
  background: 0.006
  wordings:
    - candidal {vaginitis|vulvovaginitis}
    - yeast infections
    - "{vulvovaginal|vaginal|genital} candidiasis"

vaginal-discharge:
  name: Vaginal discharge
  kind: symptom
  sex: female
  background: 0.01
  wordings:
    - leukorrhea
    - vaginal vault discharge
    - "{malodorous|foul-smelling|yellow|abnormal} vaginal discharge"
    - discharge down {below|there}

vaginal-dryness:
  name: Vaginal dryness
  kind: symptom
  sex: female
  background: 0.008
  wordings:
    - decreased vaginal lubrication
    - dry vagina
    - vaginal atrophy

varicocele:
  name: Varicocele
  kind: sign
  sex: male
  background: 0.002
  wordings:
    - bag of worms
    - dilated {scrotal|pampiniform} veins
