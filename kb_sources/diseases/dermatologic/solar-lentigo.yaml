# yaml-language-server: $schema=../../schema/disease.json
name: Solar lentigo
synonyms: [age spots, liver spots, sun spots, senile lentigo]
icd10cm: [L81.4]
expected: 0.00001
ages: {"<15": 0.01, 15-44: 0.3, 45-64: 1.6, 65+: 2.2}
usual_ages: {from: 38, to: 85}
urgency: routine
course: chronic
risks:
  fair-skin: 2.5
  sun-exposure: 3
findings:
  course-months: 0.95
  enlarging-skin-lesion: 0.14
  facial-brown-patches: 0.35
  flat-brown-spots: 0.8
  gradual-onset: 0.68
  hand-rash: 0.22
  health-anxiety: 0.12
  hyperpigmented-patches: 0.55
  incidental-presentation: 0.35
  nonitchy-rash: 0.35
  pigmented-lesion: 0.85
  rough-scaly-spots: 0.1
  sun-damaged-skin: 0.65
  sun-exposed-site-lesion: 0.88
  uniform-mole: 0.22
