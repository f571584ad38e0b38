# yaml-language-server: $schema=../../schema/disease.json
name: Acute compartment syndrome
synonyms:
  - compartment syndrome
  - limb compartment syndrome
  - traumatic compartment syndrome
  - Volkmann ischemia
mondo: MONDO:0004001
icd10cm: [T79.A, M79.A]
expected: 0.00004
ages: {"<15": 0.5, 15-44: 2, 45-64: 0.8, 65+: 0.5}
usual_ages: {from: 11, to: 66}
sexes: {male: 4, female: 1}
urgency: emergency
course: acute
causes:
  rhabdomyolysis: 0.3
risks:
  anticoagulant-use: 2.5
  burns: 10
  crush-injury: 60
  injection-drug-use: 4
  limb-compression: 100
  recent-arterial-procedure: 5
  recent-fracture: 50
  recent-surgery: 3
  road-accident: 15
  strenuous-exercise: 4
findings:
  acutely-pale-limb: 0.08
  agitation: 0.1
  arm-pain: 0.25
  arm-swelling: 0.2
  bullae: 0.1
  calf-pain: 0.35
  calf-tenderness: 0.3
  cool-foot: 0.12
  course-days: 0.11
  course-hours: 0.88
  course-weeks: 0.01
  dark-urine: 0.12
  delayed-capillary-refill: 0.16
  diminished-leg-pulses: 0.14
  extreme-ck: 0.28
  foot-dorsum-numbness: 0.2
  foot-drop: 0.16
  forearm-pain: 0.17
  fracture-on-imaging: 0.6
  hand-numbness: 0.14
  hand-swelling: 0.12
  high-ck: 0.7
  high-compartment-pressure: 0.9
  high-creatinine: 0.15
  high-lactate: 0.2
  hyperkalemia: 0.1
  leg-fracture-seen: 0.38
  leg-numbness: 0.25
  leg-pain: 0.68
  leukocytosis: 0.32
  limb-pain-out-of-proportion: 0.78
  limb-swelling: 0.72
  local-bruising: 0.28
  muscle-edema-mri: 0.2
  muscle-hematoma: 0.12
  muscle-swelling: 0.85
  muscle-tenderness: 0.52
  muscle-weakness: 0.35
  myoglobinuria: 0.18
  pain-on-passive-stretch: 0.78
  paresthesia: 0.58
  rapid-progression: 0.35
  recent-trauma: 0.7
  reduced-joint-motion: 0.35
  sensory-loss: 0.45
  severe-pain: 0.82
  skin-erythema: 0.2
  tachycardia: 0.4
  unable-to-bear-weight: 0.35
  unilateral-leg-swelling: 0.48
