# yaml-language-server: $schema=../../schema/disease.json
name: Osteoarthritis
synonyms: [degenerative arthritis, degenerative joint disease, OA, osteoarthrosis]
mondo: MONDO:0005178
icd10cm: [M15, M16, M17, M18, M19]
icd9cm: ["715"]
expected: 0.005
ages: {"<15": 0.001, 15-44: 0.1, 45-64: 1.2, 65+: 1.9}
sexes: {male: 1, female: 1.3}
urgency: routine
course: chronic
risks:
  athlete: 1.5
  known-osteoarthritis: 5
  obesity: 2.2
  orthopedic-surgery: 2.3
  recent-trauma: 1.3
findings:
  acetaminophen-use: 0.2
  ankle-pain: 0.025
  back-stiffness: 0.025
  bakers-cyst: 0.025
  bone-bowing: 0.025
  bony-joint-enlargement: 0.5
  brief-morning-stiffness: 0.5
  buttock-pain: 0.025
  chondrocalcinosis: 0.025
  course-months: 0.985
  course-weeks: 0.025
  dip-arthritis: 0.2
  episodic-course: 0.2
  exertional-symptoms: 0.2
  functional-impairment: 0.025
  gait-disturbance: 0.2
  gradual-onset: 0.8
  hand-joint-pain: 0.5
  heberden-nodes: 0.5
  hip-pain: 0.5
  joint-contractures: 0.025
  joint-crepitus: 0.8
  joint-effusion: 0.2
  joint-pain: 0.985
  joint-space-narrowing: 0.8
  joint-stiffness: 0.8
  joint-tenderness: 0.5
  knee-pain: 0.5
  knee-swelling: 0.2
  leg-pain: 0.2
  low-back-pain: 0.2
  mechanical-joint-pain: 0.8
  morning-stiffness: 0.5
  muscle-atrophy: 0.025
  muscle-weakness: 0.025
  neck-pain: 0.2
  neck-stiffness: 0.025
  night-pain: 0.025
  nsaid-response: 0.5
  nsaid-use: 0.5
  osteophytes: 0.8
  overweight: 0.2
  pain-on-passive-motion: 0.2
  pain-radiating-to-groin: 0.025
  pain-waking-at-night: 0.025
  pip-arthritis: 0.2
  podagra: 0.025
  polyarthralgia: 0.2
  radicular-pain: 0.025
  recent-joint-injection: 0.025
  reduced-joint-motion: 0.8
  relief-with-rest: 0.5
  shoulder-pain: 0.025
  subchondral-sclerosis: 0.5
  subcutaneous-nodules: 0.025
  thumb-base-pain: 0.2
  unable-to-bear-weight: 0.2
  worse-late-in-day: 0.2
  worse-with-use: 0.5
  wrist-pain: 0.025
