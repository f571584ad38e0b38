# yaml-language-server: $schema=../../schema/disease.json
name: Acute rheumatic fever
synonyms: [rheumatic carditis, rheumatic fever, St Vitus dance, Sydenham chorea]
mondo: MONDO:0017767
icd10cm: [I00, I01, I02]
icd9cm: ["390", "391", "392", {code: "398.90", share: 0.1}]
expected: 0.000015
ages: {"<15": 4, 15-44: 1, 45-64: 0.08, 65+: 0.02}
usual_ages: {from: 5, to: 25}
urgency: urgent
course: acute
causes:
  acute-pericarditis: 0.07
  aortic-regurgitation: 0.15
  congestive-heart-failure: 0.08
  mitral-regurgitation: 0.4
risks:
  crowded-living: 3
  immigrant: 7
  prior-rheumatic-fever: 50
  recent-respiratory-infection: 4
  recent-skin-infection: 5
  recent-sore-throat: 55
  recurrent-tonsillitis: 4
findings:
  abdominal-pain: 0.08
  agitation: 0.03
  anemia: 0.17
  ankle-pain: 0.42
  annular-lesions: 0.05
  anorexia: 0.25
  apical-murmur: 0.42
  aschoff-bodies: 0.08
  ataxia: 0.03
  cardiomegaly: 0.17
  chest-pain: 0.17
  chills: 0.2
  chorea: 0.15
  course-days: 0.55
  course-hours: 0.05
  course-months: 0.07
  course-weeks: 0.33
  crackles: 0.03
  crying-spells: 0.03
  diastolic-rumble: 0.03
  dysarthria: 0.03
  dyspnea: 0.17
  early-diastolic-murmur: 0.17
  ecg-av-block: 0.35
  ecg-second-degree-block: 0.03
  echo-aortic-regurgitation: 0.17
  echo-mitral-regurgitation: 0.42
  elbow-pain: 0.17
  emotional-lability: 0.1
  epistaxis: 0.03
  erythema-marginatum: 0.06
  exertional-dyspnea: 0.17
  extensor-nodules: 0.05
  fatigue: 0.42
  fever: 0.66
  gait-disturbance: 0.03
  generalized-weakness: 0.19
  group-a-streptococcus: 0.17
  hand-clumsiness: 0.08
  headache: 0.13
  high-crp: 0.88
  high-esr: 0.88
  high-fever: 0.17
  holosystolic-murmur: 0.42
  hot-joint: 0.17
  hypotonia: 0.03
  irritability: 0.03
  joint-effusion: 0.17
  joint-pain: 0.8
  joint-swelling: 0.42
  joint-tenderness: 0.42
  knee-pain: 0.42
  knee-swelling: 0.17
  leukocytosis: 0.42
  malaise: 0.42
  marked-esr: 0.17
  migratory-arthritis: 0.55
  murmur-radiating-to-axilla: 0.17
  myalgia: 0.11
  new-murmur: 0.17
  nonitchy-rash: 0.05
  nsaid-response: 0.17
  oligoarthritis: 0.17
  orthopnea: 0.03
  palpitations: 0.12
  pericardial-effusion: 0.03
  pericardial-rub: 0.05
  personality-change: 0.03
  pharyngeal-erythema: 0.03
  pleuritic-chest-pain: 0.03
  polyarthralgia: 0.42
  rash: 0.17
  s3-gallop: 0.03
  sore-throat: 0.1
  streptococcal-antibodies: 0.85
  subcutaneous-nodules: 0.06
  sweating: 0.12
  tachycardia: 0.42
  truncal-rash: 0.05
  wrist-pain: 0.17
