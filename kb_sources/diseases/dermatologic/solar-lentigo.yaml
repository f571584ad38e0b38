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
  arm-rash: 0.2
  changing-mole: 0.08
  course-months: 0.95
  course-weeks: 0.04
  enlarging-skin-lesion: 0.14
  facial-brown-patches: 0.18
  facial-rash: 0.2
  flat-brown-spots: 0.8
  gradual-onset: 0.68
  hand-rash: 0.22
  health-anxiety: 0.05
  hyperpigmented-patches: 0.55
  incidental-presentation: 0.35
  irregular-pigmented-lesion: 0.1
  nonitchy-rash: 0.35
  pigmented-lesion: 0.85
  progressive-course: 0.3
  rough-scaly-spots: 0.1
  stuck-on-lesion: 0.1
  sun-damaged-skin: 0.65
  sun-exposed-site-lesion: 0.5
  telangiectasias: 0.12
  thin-skin: 0.12
  truncal-rash: 0.1
  uniform-mole: 0.22
