# yaml-language-server: $schema=../../schema/disease.json
name: Actinic purpura
synonyms: [senile purpura, solar purpura, Bateman purpura]
icd10cm: [D69.2]
expected: 0.000015
ages: {"<15": 0.001, 15-44: 0.01, 45-64: 0.4, 65+: 4}
usual_ages: {from: 62, to: 93}
urgency: routine
course: chronic
risks:
  anticoagulant-use: 2.5
  antiplatelet-use: 2
  aspirin-use: 2
  corticosteroid-use: 3
  fair-skin: 2
  sun-exposure: 2
findings:
  arm-rash: 0.62
  atrophic-scars: 0.18
  bruising: 0.92
  course-days: 0.14
  course-months: 0.64
  course-weeks: 0.22
  dry-skin: 0.35
  extensor-rash: 0.4
  flat-brown-spots: 0.35
  hand-rash: 0.38
  hyperpigmented-patches: 0.28
  incidental-presentation: 0.3
  leg-rash: 0.12
  nonitchy-rash: 0.52
  poor-wound-healing: 0.1
  purpura: 0.82
  recurrent-rash: 0.48
  rough-scaly-spots: 0.14
  skin-break: 0.18
  skin-erosions: 0.1
  sun-damaged-skin: 0.68
  thin-skin: 0.82
  violaceous-lesions: 0.42
