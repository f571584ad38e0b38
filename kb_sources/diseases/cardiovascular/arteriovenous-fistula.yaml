# yaml-language-server: $schema=../../schema/disease.json
name: Arteriovenous fistula
synonyms: [traumatic arteriovenous fistula, iatrogenic arteriovenous fistula, acquired arteriovenous fistula, aortocaval fistula]
icd10cm: [I77.0]
expected: 0.0000025
ages: {"<15": 0.25, 15-44: 1.1, 45-64: 1.1, 65+: 1.3}
usual_ages: {from: 15, to: 82}
sexes: {male: 2, female: 1}
urgency: urgent
course: chronic
causes:
  congestive-heart-failure: 0.25
risks:
  known-aortic-aneurysm: 8
  penetrating-injury: 25
  prior-spine-surgery: 3
  recent-arterial-procedure: 18
  recent-trauma: 3
findings:
  abdominal-bruit: 0.18
  abdominal-pain: 0.15
  arteriovenous-shunting: 0.95
  cardiomegaly: 0.22
  claudication: 0.1
  continuous-murmur: 0.35
  course-days: 0.17
  course-hours: 0.1
  course-months: 0.5
  course-weeks: 0.23
  dilated-ivc: 0.2
  diminished-leg-pulses: 0.15
  exertional-dyspnea: 0.3
  femoral-bruit: 0.18
  hematuria: 0.08
  high-bnp: 0.15
  leg-pain: 0.25
  limb-swelling: 0.42
  pulmonary-hypertension: 0.15
  pulsatile-limb-mass: 0.35
  pulsatile-tinnitus: 0.09
  saccular-arterial-outpouching: 0.35
  tachycardia: 0.22
  thrill-over-mass: 0.65
  unilateral-leg-swelling: 0.27
  varicose-veins: 0.22
  venous-ulcer: 0.07
  wide-pulse-pressure: 0.13
