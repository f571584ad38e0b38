# yaml-language-server: $schema=../../schema/disease.json
name: Pott puffy tumor
synonyms: [Pott's puffy tumor, frontal bone osteomyelitis with subperiosteal abscess, frontal subperiosteal abscess]
icd10cm: [M86]
expected: 0.0000007
ages: {"<15": 1.8, 15-44: 1.4, 45-64: 0.5, 65+: 0.25}
usual_ages: {from: 6, to: 66}
sexes: {male: 3, female: 1}
urgency: emergency
course: acute
broader: osteomyelitis
causes:
  brain-abscess: 0.1
  sinusitis: 0.9
  subdural-empyema: 0.2
risks:
  chronic-sinusitis: 6
  cocaine-use: 4
  head-trauma: 4
findings:
  abscess-on-imaging: 0.8
  altered-mental-status: 0.13
  antibiotic-failure: 0.3
  bone-destruction: 0.78
  course-days: 0.4
  course-hours: 0.04
  course-months: 0.14
  course-weeks: 0.42
  draining-sinus: 0.13
  fever: 0.58
  fluctuant-swelling: 0.58
  forehead-swelling: 0.95
  frontal-headache: 0.62
  headache: 0.82
  high-crp: 0.72
  high-esr: 0.42
  leukocytosis: 0.62
  local-tenderness: 0.62
  meningeal-enhancement: 0.25
  nasal-congestion: 0.35
  periorbital-edema: 0.45
  purulent-nasal-discharge: 0.38
  seizure: 0.09
  sinus-opacification: 0.92
  sinus-tenderness: 0.35
  skin-erythema: 0.38
  staphylococcus-aureus: 0.17
  streptococcus-anginosus: 0.38
  subdural-pus: 0.18
  vomiting: 0.2
