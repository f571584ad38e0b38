# yaml-language-server: $schema=../../schema/disease.json
name: Acute rheumatic fever
synonyms: [rheumatic carditis, rheumatic fever, Sydenham chorea]
mondo: MONDO:0017767
icd10cm: [I00, I01, I02]
icd9cm: ["390", "391", "392", {code: "398.90", share: 0.1}]
expected: 0.00001
ages: {"<15": 3, 15-44: 1, 45-64: 0.15, 65+: 0.05}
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
findings:
  abdominal-pain: 0.025
  agitation: 0.025
  anemia: 0.2
  ankle-pain: 0.5
  apical-murmur: 0.5
  aschoff-bodies: 0.5
  ataxia: 0.025
  cardiomegaly: 0.2
  chest-pain: 0.2
  chorea: 0.2
  course-days: 0.8
  course-months: 0.025
  course-weeks: 0.5
  crackles: 0.025
  crying-spells: 0.025
  diastolic-rumble: 0.025
  dysarthria: 0.025
  dyspnea: 0.2
  early-diastolic-murmur: 0.2
  ecg-av-block: 0.5
  echo-aortic-regurgitation: 0.2
  echo-mitral-regurgitation: 0.5
  elbow-pain: 0.2
  emotional-lability: 0.2
  epistaxis: 0.025
  erythema-marginatum: 0.2
  exertional-dyspnea: 0.2
  extensor-nodules: 0.2
  fatigue: 0.5
  fever: 0.8
  gait-disturbance: 0.025
  group-a-streptococcus: 0.2
  high-crp: 0.985
  high-esr: 0.985
  high-fever: 0.2
  holosystolic-murmur: 0.5
  hot-joint: 0.2
  hypotonia: 0.025
  irritability: 0.025
  joint-effusion: 0.2
  joint-pain: 0.8
  joint-swelling: 0.5
  joint-tenderness: 0.5
  knee-pain: 0.5
  knee-swelling: 0.2
  leukocytosis: 0.5
  malaise: 0.5
  marked-esr: 0.2
  migratory-arthritis: 0.8
  murmur-radiating-to-axilla: 0.2
  new-murmur: 0.2
  nsaid-response: 0.2
  oligoarthritis: 0.2
  orthopnea: 0.025
  palpitations: 0.025
  pericardial-effusion: 0.025
  pericardial-rub: 0.2
  personality-change: 0.025
  pharyngeal-erythema: 0.025
  pleuritic-chest-pain: 0.025
  polyarthralgia: 0.5
  rash: 0.2
  s3-gallop: 0.025
  sore-throat: 0.2
  streptococcal-antibodies: 0.8
  subcutaneous-nodules: 0.2
  tachycardia: 0.5
  wrist-pain: 0.2
