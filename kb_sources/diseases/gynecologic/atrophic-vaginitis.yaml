# yaml-language-server: $schema=../../schema/disease.json
name: Atrophic vaginitis
synonyms:
  - genitourinary syndrome of menopause
  - vulvovaginal atrophy
  - vaginal atrophy
  - senile vaginitis
  - GSM
mondo: MONDO:0001410
icd10cm: [N95.2]
expected: 0.00005
ages: {"<15": 0.002, 15-44: 0.1, 45-64: 1.6, 65+: 2.5}
usual_ages: {from: 48, to: 82}
sex: female
broader: vaginitis
urgency: routine
course: chronic
risks:
  antiandrogen-use: 10
  early-menopause: 5
  known-breast-cancer: 3
  lactating: 4
  pelvic-radiation: 5
  smoking: 1.3
findings:
  abnormal-pap-smear: 0.06
  amenorrhea: 0.25
  antibiotic-failure: 0.06
  atrophic-vaginal-mucosa: 0.92
  burning-pain: 0.35
  course-days: 0.06
  course-hours: 0.01
  course-months: 0.75
  course-weeks: 0.18
  dyspareunia: 0.65
  dysuria: 0.32
  genital-itching: 0.3
  gradual-onset: 0.72
  high-gonadotropins: 0.85
  high-vaginal-ph: 0.85
  hot-flashes: 0.25
  low-estradiol: 0.85
  low-libido: 0.28
  night-sweats: 0.12
  nocturia: 0.15
  painful-vaginal-penetration: 0.35
  pelvic-heaviness: 0.1
  pelvic-pain: 0.1
  postcoital-bleeding: 0.2
  postmenopausal: 0.9
  postmenopausal-bleeding: 0.22
  progressive-course: 0.36
  pruritus: 0.45
  pyuria: 0.12
  recurrent-urinary-infections: 0.22
  skin-fissures: 0.08
  sparse-body-hair: 0.2
  stress-incontinence: 0.14
  urinary-frequency: 0.3
  urinary-incontinence: 0.22
  urinary-urgency: 0.3
  vaginal-discharge: 0.25
  vaginal-dryness: 0.88
  vulvar-erythema: 0.28
  vulvar-itching: 0.45
  vulvar-pain: 0.58
  vulvar-scarring: 0.18
  watery-vaginal-discharge: 0.16
