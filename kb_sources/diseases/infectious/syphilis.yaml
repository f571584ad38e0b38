# yaml-language-server: $schema=../../schema/disease.json
name: Syphilis
synonyms:
  - lues
  - neurosyphilis
  - primary syphilis
  - secondary syphilis
  - tabes dorsalis
  - tertiary syphilis
  - Treponema pallidum infection
mondo: MONDO:0005976
icd10cm: [A51.0, A51.1, A51.2, A51.5, A51.9, A52.0, A52.7, A52.8, A52.9, A53]
icd9cm: ["091", "092", "093", "094", "096", "097"]
urgency: urgent
course: chronic
causes:
  meningitis: 0.015
risks:
  high-risk-sex: 16
  illicit-drug-use: 2
  known-hiv: 22
  prior-sexually-transmitted-infection: 9
  sex-between-men: 35
findings:
  aortic-area-murmur: 0.025
  areflexia: 0.025
  argyll-robertson-pupils: 0.2
  ataxia: 0.2
  axillary-lymphadenopathy: 0.025
  blurred-vision: 0.025
  bone-bowing: 0.025
  cervical-lymphadenopathy: 0.2
  cognitive-decline: 0.025
  condylomata-lata: 0.2
  congenital-syphilis-signs: 0.025
  course-days: 0.5
  course-months: 0.2
  course-weeks: 0.5
  csf-high-protein: 0.2
  csf-pleocytosis: 0.2
  delusions: 0.025
  dilated-aortic-root: 0.025
  early-diastolic-murmur: 0.025
  echo-aortic-regurgitation: 0.025
  epitrochlear-lymphadenopathy: 0.2
  fatigue: 0.2
  fever: 0.2
  gait-disturbance: 0.2
  generalized-lymphadenopathy: 0.5
  genital-ulcer: 0.5
  gumma: 0.025
  hair-loss: 0.2
  headache: 0.2
  hearing-loss: 0.025
  hepatomegaly: 0.025
  high-alkaline-phosphatase: 0.025
  high-esr: 0.2
  high-transaminases: 0.025
  hiv-test: 0.025
  inguinal-lymphadenopathy: 0.5
  joint-pain: 0.025
  joint-swelling: 0.025
  lateral-eyebrow-loss: 0.025
  leg-pain: 0.025
  low-grade-fever: 0.2
  maculopapular-rash: 0.5
  malaise: 0.5
  memory-loss: 0.025
  myalgia: 0.2
  neck-stiffness: 0.025
  nephrotic-proteinuria: 0.025
  nontreponemal-test: 0.8
  oral-ulcers: 0.2
  painless-genital-ulcer: 0.5
  painless-lymphadenopathy: 0.5
  palm-sole-rash: 0.5
  paresthesia: 0.025
  personality-change: 0.025
  pharyngeal-erythema: 0.025
  psychosis: 0.025
  radicular-pain: 0.025
  rash: 0.5
  red-eye: 0.025
  romberg-sign: 0.2
  saddle-nose: 0.025
  sexually-active: 0.8
  sore-throat: 0.2
  splenomegaly: 0.025
  symptoms-resolved: 0.2
  treponemal-test: 0.985
  urinary-incontinence: 0.025
  uveitis: 0.025
  vibration-position-loss: 0.2
  vision-loss: 0.025
  weight-loss: 0.025
  wide-based-gait: 0.025
  wide-pulse-pressure: 0.025
  widened-mediastinum: 0.025
