# yaml-language-server: $schema=../../schema/disease.json
name: Menopausal syndrome
synonyms:
  - menopause
  - perimenopause
  - climacteric syndrome
  - menopausal symptoms
  - vasomotor symptoms of menopause
  - menopausal transition
icd10cm: [N95.1]
expected: 0.00005
ages: {"<15": 0.0005, 15-44: 0.2, 45-64: 3.2, 65+: 0.15}
usual_ages: {from: 43, to: 59}
sex: female
urgency: routine
course: chronic
causes:
  atrophic-vaginitis: 0.3
risks:
  antiandrogen-use: 5
  chemotherapy: 2
  prior-pelvic-surgery: 2
  smoking: 1.3
  tamoxifen-use: 5
findings:
  amenorrhea: 0.48
  anxiety: 0.32
  atrophic-vaginal-mucosa: 0.32
  bloating: 0.14
  breast-pain: 0.1
  central-obesity: 0.2
  chills: 0.12
  course-days: 0.02
  course-months: 0.84
  course-weeks: 0.14
  crying-spells: 0.14
  depressed-mood: 0.28
  dizziness: 0.14
  dry-skin: 0.16
  dyspareunia: 0.28
  emotional-lability: 0.45
  episodic-course: 0.4
  fatigue: 0.5
  flushing: 0.88
  fragmented-sleep: 0.45
  generalized-weakness: 0.23
  gradual-onset: 0.5
  hair-loss: 0.12
  headache: 0.25
  heat-intolerance: 0.25
  high-gonadotropins: 0.85
  hot-flashes: 0.88
  insomnia: 0.55
  irregular-menses: 0.58
  irritability: 0.45
  joint-pain: 0.3
  joint-stiffness: 0.12
  lasting-minutes: 0.4
  low-amh: 0.8
  low-bone-density: 0.25
  low-estradiol: 0.7
  low-libido: 0.38
  malaise: 0.17
  memory-loss: 0.16
  menorrhagia: 0.15
  missed-period: 0.25
  myalgia: 0.18
  night-sweats: 0.7
  palpitations: 0.26
  paresthesia: 0.07
  perimenopausal: 0.5
  poor-concentration: 0.32
  postmenopausal: 0.4
  sweating: 0.52
  symptoms-worse-at-night: 0.25
  urinary-incontinence: 0.14
  urinary-urgency: 0.14
  vaginal-dryness: 0.45
  weight-gain: 0.35
