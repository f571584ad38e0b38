# yaml-language-server: $schema=../../schema/disease.json
name: Congenital syphilis
synonyms: [early congenital syphilis, late congenital syphilis, neonatal syphilis]
mondo: MONDO:0005714
icd10cm: [A50]
prior: 0.000006
ages: {"<15": 1, 15-44: 0.01, 45-64: 0.003, 65+: 0.002}
urgency: urgent
course: chronic
risks:
  maternal-infection: 80
  poor-prenatal-care: 60
  premature-birth: 4
findings:
  treponemal-test: 0.95
  nontreponemal-test: 0.94
  newborn: 0.62
  hepatomegaly: 0.6
  rash: 0.58
  anemia: 0.55
  periosteal-reaction: 0.52
  high-crp: 0.52
  splenomegaly: 0.48
  palm-sole-rash: 0.42
  thrombocytopenia: 0.42
  course-weeks: 0.38
  maculopapular-rash: 0.38
  acral-desquamation: 0.38
  leukocytosis: 0.38
  high-transaminases: 0.38
  snuffles: 0.35
  low-birth-weight: 0.35
  jaundice: 0.32
  course-days: 0.3
  pallor: 0.27
  dense-metaphyseal-bands: 0.27
  conjugated-hyperbilirubinemia: 0.27
  failure-to-thrive: 0.27
  generalized-lymphadenopathy: 0.22
  fever: 0.22
  csf-vdrl: 0.2
  csf-pleocytosis: 0.2
  course-months: 0.17
  limb-disuse: 0.17
  respiratory-distress: 0.17
  course-hours: 0.15
  bullae: 0.14
  congenital-syphilis-signs: 0.14
  hydrops-fetalis: 0.07
  saddle-nose: 0.07
  condylomata-lata: 0.06
