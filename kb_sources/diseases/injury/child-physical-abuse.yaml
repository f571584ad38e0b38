# yaml-language-server: $schema=../../schema/disease.json
name: Child physical abuse
synonyms:
  - nonaccidental trauma
  - battered child syndrome
  - shaken baby syndrome
  - abusive head trauma
  - non-accidental injury
  - child abuse
icd10cm: [T74.12, T76.12, T74.4]
expected: 0.0001
ages: {"<15": 10, 15-44: 0.15, 45-64: 0.001, 65+: 0.001}
usual_ages: {from: 0.08, to: 12}
urgency: emergency
course: acute
causes:
  subdural-hematoma: 0.22
risks:
  childhood-adversity: 8
  family-substance-use: 3
  premature-birth: 2
findings:
  abdominal-tenderness: 0.07
  abrasions: 0.2
  abuse-fractures: 0.35
  anemia: 0.16
  anxiety: 0.1
  assault: 0.2
  bite-wound: 0.05
  black-eye: 0.09
  bruising: 0.62
  bulging-fontanelle: 0.14
  burn-wound: 0.12
  cerebral-edema: 0.1
  coma: 0.07
  course-days: 0.26
  course-hours: 0.62
  course-months: 0.05
  course-weeks: 0.07
  crescentic-collection: 0.28
  developmental-delay: 0.12
  facial-swelling: 0.1
  failure-to-thrive: 0.14
  fall: 0.32
  flat-affect: 0.12
  fracture-on-imaging: 0.48
  fussiness: 0.35
  head-trauma: 0.3
  high-transaminases: 0.09
  humerus-fracture-seen: 0.09
  hypotonia: 0.12
  hypoxic-brain-injury: 0.1
  inconsistent-injury-history: 0.85
  inconsolable-crying: 0.22
  infant-apnea: 0.12
  leg-fracture-seen: 0.14
  lethargy: 0.28
  limb-disuse: 0.16
  limb-swelling: 0.22
  local-bruising: 0.52
  macrocephaly: 0.07
  pallor: 0.14
  patterned-injuries: 0.52
  periosteal-reaction: 0.14
  petechiae: 0.08
  poor-feeding: 0.18
  retinal-hemorrhages: 0.28
  rib-fracture-seen: 0.2
  scalp-wound: 0.16
  seizure: 0.16
  skull-fracture-seen: 0.14
  social-withdrawal: 0.14
  subarachnoid-blood: 0.1
  subconjunctival-blood: 0.05
  unable-to-bear-weight: 0.12
  vomiting: 0.22
