# yaml-language-server: $schema=../../schema/disease.json
name: RS3PE syndrome
synonyms: [remitting seronegative symmetrical synovitis with pitting edema, RS3PE, puffy edematous hand syndrome]
icd10cm: [M65.8]
expected: 0.000003
ages: {"<15": 0.001, 15-44: 0.02, 45-64: 0.5, 65+: 4.5}
usual_ages: {from: 60, to: 89}
sexes: {male: 2, female: 1}
urgency: routine
course: acute
risks:
  known-cancer: 3
findings:
  anemia: 0.4
  ankle-pain: 0.3
  bilateral-leg-edema: 0.6
  carpal-tunnel: 0.2
  course-days: 0.24
  course-hours: 0.01
  course-months: 0.25
  course-weeks: 0.5
  edema: 0.92
  fatigue: 0.4
  foot-swelling: 0.55
  generalized-weakness: 0.18
  hand-joint-pain: 0.75
  hand-swelling: 0.92
  high-crp: 0.92
  high-esr: 0.88
  high-vegf: 0.4
  hypoalbuminemia: 0.3
  leukocytosis: 0.25
  low-grade-fever: 0.2
  morning-stiffness: 0.75
  myalgia: 0.25
  pain-with-gripping: 0.45
  puffy-fingers: 0.6
  rapid-steroid-response: 0.88
  reduced-joint-motion: 0.4
  shoulder-pain: 0.4
  steroid-responsive: 0.9
  sudden-onset: 0.6
  symmetric-polyarthritis: 0.88
  tenosynovitis: 0.75
  weight-loss: 0.2
  wrist-pain: 0.6
  wrist-swelling: 0.6
