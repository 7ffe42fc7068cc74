# A fictional person. `harness persona tomas` explains each entry.
format: 1
seed: 9004
identity:
  name: Tomas Duarte
  voice: casual
  home: 676 Ferry Ln
  hometown: Lakemont
people:
  partner: Robin Moreau
  sister: Imani Rossi
  brother: Leo Duarte
  mother: Ruth Duarte
  father: Walter Duarte
  niece: Mia Duarte
  best_friend: Jonah Walsh
  manager: Joyce Ibarra
  dentist: Dr. Alice Castillo
  doctor: Dr. Martin Rahman
  gift_reminder_days: 14
  colleague_gift_card: 1000
  colleague_gift_design: Bouquet
  tradespeople_label: Useful
  tradespeople_ringtone: Chimes
  plant_sitter: Brother
  brunch_group: 5
  family_photo_audience: Close friends
work:
  employer: Meridian Freight
  client_city: Miami
  catch_up_time: '10:00'
  catch_up_minutes: 30
  focus_time: '14:00'
  focus_color: Pink
  review_time: '11:00'
  review_minutes: 45
  review_room: Redwood Room
  client_label: Clients
  client_ringtone: Marimba
  update_reader: 1
  update_copy: 7
  expenses_contact: 6
  cost_code: Beacon
  planning_notebook: Personal
  planning_reader: 1
  planning_editable: true
  team_channel: '#team-comet'
  weekly_update_channel: '#leads'
  weekly_update_tag: 4
  slides_reviewer: 0
  spreadsheet_reviewer: 6
  day_off_cover: 1
  day_off_notice_days: 3
  day_off_notice_time: '10:00'
  lunch_status_emoji: Salad
  lunch_status_minutes: 20
  request_list: Follow-ups
  request_priority: Low
routine:
  handyman: Vic Lindgren
  workday_alarm: 06:45
  former_workday_alarm: 07:30
  weekend_alarm: 08:30
  alarm_sound: Rainfall
  snooze: 30
  early_start_lead: 45
  timer_sound: Birdsong
  weekend_grocery_window: 08:00
  weekday_grocery_window: '20:00'
  sunday_park: Kite Meadow
  cafe_list: Weekend ideas
  walk_spot: rose garden
  walk_time: 09:30
  reading_notebook: Everyday
  reading_note_color: Lilac
  parking_notebook: Ideas
  parking_note_color: Mint
  recycling_day: Thursday
  recycling_reminder: '20:00'
  chore_list: Weekly
  errand_reminder: '12:15'
  errand_list: Personal
  postpone_days: 5
food:
  workday_cafe: Mill Bridge
  workday_drink: White Mocha
  coffee_size: Large
  coffee_milk: Soy milk
  coffee_syrup: No syrup
  weekend_cafe: Harbor Walk
  weekend_drink: Flat White
  weekend_pastry: Glazed Donut
  dinner_restaurant: Bangkok Garden
  dinner_dish: Drunken Noodles
  dinner_tip: 200
  lunch_restaurant: Corner Counter
  lunch_dish: Turkey Club
  lunch_tip: 200
  milk: Soy Milk
  bread: Whole Wheat Bread
  eggs: Large White Eggs
  produce_range: Value
  photo_filter: Rose
  photo_audience: Followers
  photo_hashtag: '#homecooking'
dining:
  saturday_restaurant: Casa Marisol
  saturday_seating: Bar
  former_lunch_restaurant: Tinto
  lunch_restaurant: Yuzu House
  lunch_time: '13:00'
  lunch_seating: Booth
  brunch_restaurant: Early Bird
  brunch_time: '10:30'
  brunch_seating: Bar
transport:
  former_commute: Drive
  commute: Transit
  weekend_mode: Transit
  route_rule: Fastest
  gas_money: 1500
  daytime_ride: Electric
  former_night_ride: Standard
  night_ride: Premium
  airport_ride: Standard
  airport_card: Company
  driver_tip: 20
travel:
  vacation_cards: Debit and Credit
  bank_alerts: Phone call
  work_airline: Sunwick
  work_departure: Evening
  work_fare: Premier
  work_bags: 2
  leisure_flight: Fastest
  leisure_fare: Basic
  leisure_bags: 0
  plane_seat: Aisle
  plane_section: Front
  work_hotel_chain: Ardell
  work_room: Deluxe King
  work_hotel_rate: Breakfast
  leisure_hotel: Top rated
  leisure_hotel_rate: Flexible
  room_request: High floor
  posted_shot: Skyline
  photo_filter: Rose
  photo_audience: Followers
  photo_tag: Sister
  train_out_hour: 8
  train_back_hour: 13
  train_class: Standard
  train_ticket: Semi-Flex
  train_seat: Solo
  train_coach: Panorama
shopping:
  substitutions: Call me first
  grocery_handoff: Hand it to me
  coffee: Tidewater Breakfast Coffee
  coffee_bags: 3
  coffee_destination: Home
  parcel_destination: Old Mill Market locker
  shipping_speed: Two-day
  gadget_brand: Voltix
  gadget_color: Navy
  clothing_size: S
  gift_wrap: Fabric pouch
money:
  rent: 152500
  rent_account: Everyday Checking
  power_account: Household Checking
  savings_goal: Next Car
  saving: 25000
  card_plan: Half the statement
  card_account: Household Checking
  relative_helped: Father
  family_account: Household Checking
  coffee_top_up: 5000
  coffee_top_up_card: Debit
  gas_funding: Credit
  coworker_audience: Private
  friend_audience: Public
  partner_power_share: 40
  cash_out_speed: Instant
communication:
  auto_reply_audience: Everyone
  bills_folder: Paperwork
  landlord_folder: Admin
  repairs_copy: Partner
  work_trip_check_in: Best friend
  vacation_check_in: Brother
  call_time: '21:30'
  family_reaction: Laugh
  friends_reaction: Fire
  comment_emoji: Yellow heart
  late_message_time: 08:30
  kudos_reaction: Party
entertainment:
  book_club_time: '14:30'
  sleep_playlist: Drifting Away
  sleep_timer: 60
  sleep_device: Pillow Pod
  after_work_playlist: Shoes Off
  weekend_playlist: Simmer
  speaker: Kitchen speaker
  favorite_artist: Mira Solheim
  music_quality: High
  playlist_visibility: Public
  jazz_playlist: Good Stuff
  electronic_playlist: Side B
  recipe_collection: Weekend ideas
  travel_collection: Inspiration
  cinema: Regent Downtown
  film_format: Recliner
  cinema_row: Row C
  cinema_snack: Pretzel bites
  concert_section: Lower tier
  current_show: Outer Meridian
  finished_show: Built to Last
  series_subtitles: English CC
  foreign_audio: Original
  foreign_subtitles: Spanish
  favorite_genre: Thriller
  movie_quality: 720p
  episode_quality: 480p
  rental_quality: SD
  rental_card: Credit
health:
  dental_practice: Harbor Dental Care
  clinic: Linden Family Practice
  appointment_reminder: 2 hours before
  appointment_color: Red
  class: Pilates
  former_class: Spin
  studio: Pulse Studio
  class_time: '19:00'
  class_row: Front row
  weekday_route: Canal Out-and-Back
  weekend_route: Canal Loop
  running_shoes: Swift 9 Trail
  goal_raise: 10
  pharmacy_branch: Garnet Plaza
  pharmacy_pickup: Drive-thru
  refill_supply: 60
  painkiller: Naproxen Tablets
  dose_time: 08:00
