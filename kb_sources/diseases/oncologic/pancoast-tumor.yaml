# yaml-language-server: $schema=../../schema/disease.json
name: Pancoast tumor
synonyms: [superior sulcus tumor, Pancoast syndrome, Pancoast-Tobias syndrome, apical lung cancer]
mondo: MONDO:0006883
icd10cm: [C34.1]
expected: 0.000014
ages: {"<15": 0.001, 15-44: 0.15, 45-64: 1.7, 65+: 2.7}
usual_ages: {from: 44, to: 80}
sexes: {male: 2, female: 1}
urgency: urgent
course: chronic
broader: lung-cancer
causes:
  horner-syndrome: 0.35
  superior-vena-cava-syndrome: 0.05
risks:
  smoking: 3.2
  heavy-smoking: 7.5
  known-copd: 2.5
  asbestos-exposure: 2
findings:
  adenocarcinoma-histology: 0.48
  anemia: 0.22
  anorexia: 0.3
  apical-lung-mass: 0.95
  arm-pain: 0.68
  arm-radiation: 0.52
  arm-swelling: 0.1
  arm-weakness: 0.42
  bone-destruction: 0.52
  burning-pain: 0.3
  chest-pain: 0.3
  claw-hand: 0.15
  clubbing: 0.13
  cough: 0.32
  course-days: 0.03
  course-months: 0.72
  course-weeks: 0.25
  dyspnea: 0.18
  elevated-hemidiaphragm: 0.06
  emphysema-on-imaging: 0.35
  enophthalmos: 0.15
  facial-swelling: 0.06
  fatigue: 0.35
  fdg-avid-lesion: 0.92
  hand-clumsiness: 0.2
  hand-numbness: 0.45
  hemoptysis: 0.09
  hilar-lymphadenopathy: 0.27
  hoarseness: 0.09
  horner-syndrome: 0.38
  hyporeflexia: 0.15
  local-invasion: 0.78
  lung-carcinoma-histology: 0.9
  lytic-bone-lesions: 0.35
  miosis: 0.32
  muscle-atrophy: 0.28
  neck-pain: 0.27
  night-pain: 0.42
  p40-p63-positive: 0.3
  pleural-thickening: 0.3
  progressive-course: 0.55
  ptosis: 0.35
  reduced-sweating: 0.2
  rib-pain: 0.17
  sensory-loss: 0.35
  severe-pain: 0.42
  shoulder-night-pain: 0.35
  shoulder-pain: 0.88
  squamous-carcinoma-histology: 0.36
  supraclavicular-lymphadenopathy: 0.22
  ttf-1-positive: 0.35
  ulnar-numbness: 0.48
  upper-back-pain: 0.42
  upper-lobe-opacity: 0.68
  weight-loss: 0.52
