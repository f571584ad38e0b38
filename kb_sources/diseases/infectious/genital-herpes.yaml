# yaml-language-server: $schema=../../schema/disease.json
name: Genital herpes
synonyms:
  - herpes genitalis
  - genital HSV infection
  - HSV-2 infection
  - anogenital herpes
  - herpetic vulvovaginitis
mondo: MONDO:0005770
icd10cm: [A60]
expected: 0.0003
ages: {"<15": 0.04, 15-44: 2.4, 45-64: 0.6, 65+: 0.15}
usual_ages: {from: 17, to: 56}
sexes: {male: 0.5, female: 1}
urgency: urgent
course: relapsing
risks:
  high-risk-sex: 10
  known-hiv: 4
  partner-with-sti: 25
  prior-sexually-transmitted-infection: 4
  sexually-active: 2.8
findings:
  burning-pain: 0.25
  buttock-pain: 0.08
  chills: 0.1
  course-days: 0.7
  course-hours: 0.22
  course-months: 0.02
  course-weeks: 0.06
  dyspareunia: 0.22
  dysuria: 0.52
  fatigue: 0.2
  fever: 0.32
  flu-like-illness: 0.15
  genital-itching: 0.42
  genital-vesicles: 0.65
  groin-bulge: 0.15
  groin-pain: 0.15
  groin-rash: 0.15
  grouped-vesicles: 0.5
  headache: 0.27
  hsv-test: 0.9
  inguinal-lymphadenopathy: 0.52
  lip-tingling-prodrome: 0.3
  low-grade-fever: 0.2
  malaise: 0.38
  myalgia: 0.27
  neck-stiffness: 0.04
  pain-on-sitting: 0.15
  painful-genital-ulcer: 0.78
  painful-rash: 0.4
  paresthesia: 0.15
  penile-pain: 0.4
  penile-swelling: 0.08
  purulent-cervical-discharge: 0.1
  rectal-pain: 0.07
  recurrent-rash: 0.3
  severe-pain: 0.15
  skin-burning: 0.48
  skin-crusting: 0.18
  skin-erosions: 0.35
  sore-throat: 0.07
  tender-lymphadenopathy: 0.45
  tzanck-cells: 0.5
  urethral-discharge: 0.1
  urinary-retention: 0.05
  vaginal-discharge: 0.32
  vesicular-rash: 0.62
  voiding-difficulty: 0.1
  vulvar-erythema: 0.4
  vulvar-pain: 0.65
