# yaml-language-server: $schema=../../schema/disease.json
name: Meniscal tear
synonyms:
  - meniscal tear of the knee
  - torn meniscus
  - meniscus tear
  - medial meniscus tear
  - torn knee cartilage
  - lateral meniscus tear
icd10cm: [S83.2, M23.2]
expected: 0.0005
ages: {"<15": 0.2, 15-44: 1.3, 45-64: 1.5, 65+: 0.7}
usual_ages: {from: 16, to: 68}
sexes: {male: 1.8, female: 1}
urgency: routine
course: relapsing
risks:
  athlete: 4
  known-osteoarthritis: 2.5
  obesity: 1.4
  prolonged-kneeling: 8
findings:
  bakers-cyst: 0.12
  bone-marrow-edema: 0.17
  course-days: 0.27
  course-hours: 0.2
  course-months: 0.25
  course-weeks: 0.28
  episodic-course: 0.22
  gait-disturbance: 0.25
  gradual-onset: 0.25
  inner-knee-pain: 0.3
  joint-crepitus: 0.22
  joint-effusion: 0.48
  joint-line-pain: 0.8
  joint-space-narrowing: 0.17
  joint-stiffness: 0.25
  joint-tenderness: 0.68
  knee-giving-way: 0.32
  knee-locking: 0.55
  knee-pain: 0.95
  knee-pain-with-squatting: 0.55
  knee-swelling: 0.62
  knee-twisting-injury: 0.58
  lateral-knee-pain: 0.18
  local-tenderness: 0.45
  mcmurray-sign: 0.62
  mechanical-joint-pain: 0.58
  muscle-atrophy: 0.1
  nsaid-response: 0.22
  pain-on-passive-motion: 0.35
  pain-waking-at-night: 0.14
  pop-at-injury: 0.28
  posterior-knee-pain: 0.12
  recent-trauma: 0.62
  reduced-joint-motion: 0.45
  relief-with-rest: 0.28
  sports-injury: 0.3
  sudden-onset: 0.35
  torn-meniscus-on-imaging: 0.93
  unable-to-bear-weight: 0.35
  unable-to-straighten-knee: 0.12
  worse-with-use: 0.63
