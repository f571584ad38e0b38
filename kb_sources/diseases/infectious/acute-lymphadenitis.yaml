# yaml-language-server: $schema=../../schema/disease.json
name: Acute lymphadenitis
synonyms: [lymphadenitis, bacterial lymphadenitis, acute cervical adenitis, suppurative lymphadenitis]
icd10cm: [L04]
expected: 0.0002
ages: {"<15": 3, 15-44: 1, 45-64: 0.3, 65+: 0.2}
usual_ages: {from: 1, to: 48}
urgency: urgent
course: acute
risks:
  recent-respiratory-infection: 4
  recent-skin-infection: 4
findings:
  abscess-on-imaging: 0.2
  anorexia: 0.25
  anterior-cervical-lymphadenopathy: 0.45
  axillary-lump: 0.12
  axillary-lymphadenopathy: 0.15
  cervical-lymphadenopathy: 0.75
  chills: 0.15
  course-days: 0.62
  course-hours: 0.25
  course-weeks: 0.13
  enlarged-inflamed-node: 0.75
  fatigue: 0.27
  fever: 0.6
  fluctuant-swelling: 0.15
  fussiness: 0.15
  groin-bulge: 0.1
  group-a-streptococcus: 0.15
  headache: 0.12
  high-crp: 0.6
  high-esr: 0.4
  inguinal-lymphadenopathy: 0.15
  lateral-neck-mass: 0.38
  leukocytosis: 0.6
  local-tenderness: 0.6
  malaise: 0.35
  myalgia: 0.1
  neck-mass: 0.5
  neck-pain: 0.5
  neck-twisting: 0.08
  necrotic-lymph-nodes: 0.25
  neutrophilia: 0.35
  odynophagia: 0.12
  painful-mass: 0.55
  progressive-course: 0.25
  reduced-neck-motion: 0.25
  skin-erythema: 0.35
  skin-induration: 0.2
  skin-warmth: 0.35
  sore-throat: 0.25
  staphylococcus-aureus: 0.25
  submandibular-swelling: 0.25
  sweating: 0.11
  tachycardia: 0.25
  tender-lymphadenopathy: 0.92
  tender-neck-swelling: 0.5
  trismus: 0.04
