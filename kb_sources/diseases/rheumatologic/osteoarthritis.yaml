# yaml-language-server: $schema=../../schema/disease.json
name: Osteoarthritis
synonyms:
  - degenerative arthritis
  - degenerative joint disease
  - hip osteoarthritis
  - knee osteoarthritis
  - OA
  - osteoarthrosis
  - wear and tear arthritis
  - hand osteoarthritis
  - DJD
mondo: MONDO:0005178
icd10cm: [M15, M16, M17, M18, M19]
icd9cm: ["715"]
expected: 0.0035
ages: {"<15": 0.001, 15-44: 0.15, 45-64: 1.4, 65+: 3.3}
usual_ages: {from: 45, to: 85}
sexes: {male: 1, female: 1.5}
urgency: routine
course: chronic
causes:
  baker-cyst: 0.08
risks:
  athlete: 1.5
  known-osteoarthritis: 5
  obesity: 2.2
  orthopedic-surgery: 2.3
  prior-joint-injury: 4
  prolonged-kneeling: 2
  recent-trauma: 1.3
findings:
  acetaminophen-use: 0.17
  ankle-pain: {rate: 0.0447, source: NHAMCS 2016-2021 without 2019, n: 147}  # written as 0.03
  anterior-knee-pain: 0.14
  bakers-cyst: 0.08
  big-toe-stiffness: 0.05
  bone-bowing: 0.12
  bony-joint-enlargement: 0.42
  brief-morning-stiffness: 0.55
  buttock-pain: 0.03
  chondrocalcinosis: 0.03
  course-days: 0.04
  course-hours: 0.01
  course-months: 0.87
  course-weeks: 0.08
  dip-arthritis: 0.17
  episodic-course: 0.17
  exercise-intolerance: 0.15
  exertional-symptoms: 0.17
  functional-impairment: 0.25
  gait-disturbance: 0.38
  gradual-onset: 0.66
  hand-joint-pain: 0.27
  heberden-nodes: 0.24
  hip-groin-pain: 0.18
  hip-pain: 0.25
  inner-knee-pain: 0.3
  joint-contractures: 0.03
  joint-crepitus: 0.66
  joint-effusion: 0.17
  joint-line-pain: 0.32
  joint-pain: 0.95
  joint-space-narrowing: 0.66
  joint-stiffness: 0.66
  joint-swelling: 0.33
  joint-tenderness: 0.42
  knee-giving-way: 0.14
  knee-locking: 0.08
  knee-pain: 0.55
  knee-pain-with-squatting: 0.3
  knee-swelling: 0.25
  leg-pain: 0.17
  limited-hip-rotation: 0.18
  low-back-pain: 0.17
  mechanical-joint-pain: 0.8
  morning-stiffness: 0.42
  muscle-atrophy: 0.1
  muscle-weakness: 0.03
  neck-pain: 0.17
  neck-stiffness: 0.03
  night-pain: 0.18
  nsaid-response: 0.42
  nsaid-use: 0.42
  osteophytes: 0.66
  overweight: 0.55
  pain-on-changing-position: 0.25
  pain-on-passive-motion: 0.17
  pain-waking-at-night: 0.12
  pain-with-gripping: 0.14
  pip-arthritis: 0.17
  polyarthralgia: 0.17
  popliteal-mass: 0.06
  progressive-course: 0.42
  recent-joint-injection: 0.08
  reduced-joint-motion: 0.66
  relief-with-rest: 0.55
  shoulder-pain: {rate: 0.112, source: NHAMCS 2016-2021 without 2019, n: 147}  # written as 0.03
  subchondral-sclerosis: 0.42
  thumb-base-pain: 0.17
  torn-meniscus-on-imaging: 0.14
  unable-to-bear-weight: 0.08
  worse-late-in-day: 0.3
  worse-with-cold: 0.18
  worse-with-use: 0.8
  wrist-pain: 0.03
  foot-pain: {rate: 0.0715, source: NHAMCS 2016-2021 without 2019, n: 147}  # added by counting
