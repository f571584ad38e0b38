# yaml-language-server: $schema=../../schema/disease.json
name: Oral leukoplakia
synonyms:
  - leukoplakia
  - leukoplakia of the mouth
  - proliferative verrucous leukoplakia
  - oral epithelial dysplasia
  - smoker's keratosis
mondo: MONDO:0004844
icd10cm: [K13.21]
expected: 0.00001
ages: {"<15": 0.005, 15-44: 0.4, 45-64: 1.8, 65+: 1.8}
usual_ages: {from: 35, to: 80}
sexes: {male: 2, female: 1}
urgency: routine
course: chronic
causes:
  oral-squamous-cell-carcinoma: 0.05
risks:
  chewing-tobacco: 20
  denture-use: 1.7
  heavy-alcohol-use: 2.5
  heavy-smoking: 5
  smoking: 3.2
  south-asia-stay: 3
findings:
  altered-taste: 0.04
  burning-pain: 0.08
  candida: 0.15
  chronic-inflammatory-infiltrate: 0.4
  coated-tongue: 0.15
  course-days: 0.01
  course-months: 0.85
  course-weeks: 0.14
  epithelial-dysplasia: 0.42
  gradual-onset: 0.75
  halitosis: 0.1
  hyperkeratosis-histology: 0.92
  incidental-presentation: 0.48
  mouth-pain: 0.18
  nonhealing-oral-ulcer: 0.05
  oral-hairy-leukoplakia: 0.25
  oral-mass: 0.1
  oral-red-patch: 0.18
  oral-thrush: 0.2
  oral-white-patch: 0.95
  painless-mass: 0.1
  poor-dentition: 0.35
  progressive-course: 0.38
  trismus: 0.04
  verrucous-lesion: 0.14
