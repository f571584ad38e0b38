# yaml-language-server: $schema=../../schema/disease.json
name: Cervical artery dissection
synonyms:
  - carotid artery dissection
  - vertebral artery dissection
  - internal carotid dissection
  - cervicocephalic arterial dissection
mondo: MONDO:0006061
icd10cm: [I77.71, I77.74, I77.75]
expected: 0.00005
ages: {"<15": 0.1, 15-44: 1.6, 45-64: 1.6, 65+: 0.3}
usual_ages: {from: 26, to: 64}
urgency: emergency
course: acute
causes:
  horner-syndrome: 0.25
  ischemic-stroke: 0.5
  lateral-medullary-syndrome: 0.08
  transient-ischemic-attack: 0.12
risks:
  known-connective-tissue-disorder: 15
  known-migraine: 2
  neck-manipulation: 120
  neck-trauma: 50
  recent-respiratory-infection: 1.5
  road-accident: 6
  sports-injury: 8
findings:
  altered-taste: 0.03
  amaurosis-fugax: 0.07
  aphasia: 0.18
  ataxia: 0.22
  blurred-vision: 0.15
  carotid-bruit: 0.06
  carotid-stenosis: 0.35
  cerebral-infarct: 0.55
  cervical-artery-flap: 0.9
  confusion: 0.08
  course-days: 0.45
  course-hours: 0.45
  course-months: 0.01
  course-weeks: 0.09
  dilated-pupil: 0.17
  diplopia: 0.08
  dizziness: 0.28
  dysarthria: 0.22
  dysphagia: 0.1
  ear-pain: 0.06
  elevated-blood-pressure: 0.35
  facial-numbness: 0.12
  facial-pain: 0.15
  facial-weakness: 0.2
  gait-disturbance: 0.25
  headache: 0.72
  hemineglect: 0.08
  hemiparesis: 0.32
  hemisensory-loss: 0.16
  hoarseness: 0.07
  homonymous-hemianopia: 0.08
  horner-syndrome: 0.3
  jaw-pain: 0.06
  large-vessel-occlusion: 0.2
  lateral-medullary-infarct: 0.1
  lower-cranial-nerve-signs: 0.07
  miosis: 0.2
  nausea: 0.25
  neck-pain: 0.6
  nystagmus: 0.12
  occipital-headache: 0.28
  paresthesia: 0.2
  periorbital-headache: 0.15
  posterior-circulation-infarct: 0.22
  ptosis: 0.26
  pulsatile-tinnitus: 0.12
  saccular-arterial-outpouching: 0.12
  severe-headache: 0.35
  string-of-beads-artery: 0.1
  subarachnoid-blood: 0.03
  sudden-onset: 0.55
  thunderclap-headache: 0.1
  transient-deficit: 0.18
  unilateral-headache: 0.48
  vertigo: 0.25
  vomiting: 0.18
