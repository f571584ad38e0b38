# yaml-language-server: $schema=../../schema/disease.json
name: Posterior tibial tendon dysfunction
synonyms: [posterior tibial tendinitis, adult acquired flatfoot, tibialis posterior tendinopathy]
icd10cm: [M76.82]
expected: 0.00003
ages: {"<15": 0.1, 15-44: 0.6, 45-64: 1.9, 65+: 1.4}
usual_ages: {from: 39, to: 76}
sexes: {male: 1, female: 3}
urgency: routine
course: chronic
risks:
  obesity: 2.8
findings:
  ankle-swelling-one-side: 0.55
  course-days: 0.07
  course-hours: 0.01
  course-months: 0.7
  course-weeks: 0.22
  flat-feet: 0.78
  foot-pain: 0.65
  foot-swelling: 0.25
  gait-disturbance: 0.4
  gradual-onset: 0.65
  lateral-ankle-tenderness: 0.15
  limb-deformity: 0.35
  local-tenderness: 0.65
  medial-ankle-pain: 0.9
  nsaid-response: 0.22
  pain-with-shoes: 0.2
  progressive-course: 0.33
  reduced-joint-motion: 0.2
  relief-with-rest: 0.45
  tendinosis-on-imaging: 0.55
  tendon-discontinuity: 0.2
  tenosynovitis: 0.4
  unable-to-bear-weight: 0.28
  weak-push-off: 0.65
  worse-standing: 0.4
  worse-with-use: 0.78
