# yaml-language-server: $schema=../../schema/disease.json
name: Snakebite envenomation
synonyms:
  - snakebite
  - snake envenomation
  - rattlesnake bite
  - viper bite
  - copperhead bite
  - cobra bite
mondo: MONDO:0018669
icd10cm: [T63.0]
expected: 0.00006
ages: {"<15": 0.9, 15-44: 1.3, 45-64: 1, 65+: 0.5}
usual_ages: {from: 7, to: 68}
sexes: {male: 2.3, female: 1}
urgency: emergency
course: acute
causes:
  acute-compartment-syndrome: 0.02
risks:
  barefoot-walking: 12
  outdoor-exposure: 15
  rural-residence: 6
  southeastern-us: 6
  southwestern-us: 7
  tropical-travel: 4
findings:
  abdominal-pain: 0.12
  altered-taste: 0.09
  anemia: 0.17
  anxiety: 0.32
  arm-pain: 0.22
  bite-wound: 0.78
  blurred-vision: 0.1
  bullae: 0.2
  burning-pain: 0.3
  course-days: 0.07
  course-hours: 0.93
  dark-urine: 0.08
  diplopia: 0.08
  dizziness: 0.2
  drooling: 0.05
  dysarthria: 0.06
  dysphagia: 0.07
  dyspnea: 0.1
  fang-marks: 0.85
  fasciculations: 0.07
  finger-pain: 0.17
  foot-pain: 0.35
  foot-swelling: 0.38
  gum-bleeding: 0.11
  hand-swelling: 0.32
  headache: 0.12
  hematuria: 0.11
  high-ck: 0.32
  high-creatinine: 0.13
  high-d-dimer: 0.48
  hypotension: 0.13
  incoagulable-blood: 0.27
  leg-pain: 0.45
  lethargy: 0.1
  leukocytosis: 0.45
  limb-swelling: 0.85
  local-bruising: 0.58
  local-tenderness: 0.72
  low-fibrinogen: 0.35
  muscle-weakness: 0.14
  myalgia: 0.14
  nausea: 0.35
  oliguria: 0.1
  ophthalmoplegia: 0.08
  paresthesia: 0.22
  perioral-paresthesia: 0.08
  prolonged-pt: 0.4
  prolonged-ptt: 0.3
  ptosis: 0.13
  rapid-progression: 0.42
  respiratory-muscle-weakness: 0.07
  severe-pain: 0.62
  skin-erythema: 0.48
  skin-necrosis: 0.12
  skin-warmth: 0.25
  snake-bite: 0.95
  sudden-onset: 0.75
  sweating: 0.17
  tachycardia: 0.48
  tender-lymphadenopathy: 0.24
  thrombocytopenia: 0.3
  vomiting: 0.27
  wound-bleeding: 0.32
