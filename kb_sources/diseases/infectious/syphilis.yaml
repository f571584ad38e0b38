# yaml-language-server: $schema=../../schema/disease.json
name: Syphilis
synonyms: [latent syphilis, lues, primary syphilis, syphilitic chancre, tertiary syphilis, Treponema pallidum infection]
mondo: MONDO:0005976
icd10cm: [A51.0, A51.1, A51.2, A51.5, A51.9, A52.0, A52.7, A52.8, A52.9, A53]
icd9cm: ["091", "092", "093", "094", "096", "097"]
expected: 0.0001
ages: {"<15": 0.02, 15-44: 1.9, 45-64: 0.9, 65+: 0.2}
usual_ages: {from: 19, to: 60}
sexes: {male: 4, female: 1}
urgency: urgent
course: chronic
causes:
  meningitis: 0.015
risks:
  anal-intercourse: 6
  high-risk-sex: 16
  illicit-drug-use: 2
  known-hiv: 22
  prior-sexually-transmitted-infection: 9
  sex-between-men: 35
findings:
  areflexia: 0.03
  argyll-robertson-pupils: 0.02
  ataxia: 0.03
  axillary-lymphadenopathy: 0.03
  blurred-vision: 0.03
  cervical-lymphadenopathy: 0.17
  chorioretinitis: 0.03
  cognitive-decline: 0.03
  condylomata-lata: 0.08
  course-days: 0.27
  course-hours: 0.01
  course-months: 0.2
  course-weeks: 0.52
  csf-high-protein: 0.08
  csf-pleocytosis: 0.08
  csf-vdrl: 0.05
  delusions: 0.03
  dilated-aortic-root: 0.03
  early-diastolic-murmur: 0.03
  echo-aortic-regurgitation: 0.03
  epitrochlear-lymphadenopathy: 0.07
  fatigue: 0.17
  fever: 0.17
  gait-disturbance: 0.04
  generalized-lymphadenopathy: 0.22
  generalized-rash: 0.25
  genital-ulcer: 0.5
  groin-bulge: 0.15
  gumma: 0.03
  hair-loss: 0.07
  headache: 0.17
  hearing-loss: 0.03
  hepatomegaly: 0.03
  high-alkaline-phosphatase: 0.03
  high-esr: 0.17
  high-transaminases: 0.03
  hiv-test: 0.15
  incidental-presentation: 0.22
  inguinal-lymphadenopathy: 0.42
  joint-pain: 0.03
  low-grade-fever: 0.17
  maculopapular-rash: 0.32
  malaise: 0.25
  memory-loss: 0.03
  myalgia: 0.17
  neck-stiffness: 0.03
  nephrotic-proteinuria: 0.03
  nonhealing-oral-ulcer: 0.04
  nonitchy-rash: 0.3
  nontreponemal-test: 0.88
  oral-ulcers: 0.17
  painless-genital-ulcer: 0.45
  painless-lymphadenopathy: 0.42
  palm-sole-rash: 0.28
  papules: 0.22
  paresthesia: 0.03
  patchy-hair-loss: 0.05
  penile-mass: 0.02
  personality-change: 0.03
  pharyngeal-erythema: 0.03
  psychosis: 0.03
  radicular-pain: 0.03
  rash: 0.42
  red-eye: 0.03
  romberg-sign: 0.03
  sexually-active: 0.66
  sore-throat: 0.17
  symptoms-resolved: 0.17
  tissue-spirochetes: 0.22
  treponemal-test: 0.95
  truncal-rash: 0.28
  urinary-incontinence: 0.03
  uveitis: 0.03
  vibration-position-loss: 0.03
  vision-loss: 0.03
  weight-loss: 0.03
  wide-based-gait: 0.03
