// input cotangent: normal 0 1
// input q: normal 0 1
// input k: normal 0 1
// input v: normal 0 1
module @jit__lambda attributes {mhlo.num_partitions = 1 : i32, mhlo.num_replicas = 1 : i32} {
  func.func public @main(%arg0: tensor<2x5x3x8xf32>, %arg1: tensor<2x5x3x8xf32>, %arg2: tensor<2x12x3x8xf32>, %arg3: tensor<2x12x3x8xf32>) -> (tensor<2x5x3x8xf32> {jax.result_info = "result[0]"}, tensor<2x12x3x8xf32> {jax.result_info = "result[1]"}, tensor<2x12x3x8xf32> {jax.result_info = "result[2]"}) {
    %cst = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %0 = stablehlo.broadcast_in_dim %cst, dims = [] : (tensor<f32>) -> tensor<2x5x3x1xf32>
    %cst_0 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %1 = stablehlo.broadcast_in_dim %cst_0, dims = [] : (tensor<f32>) -> tensor<2x5x3x1xf32>
    %cst_1 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %2 = stablehlo.broadcast_in_dim %cst_1, dims = [] : (tensor<f32>) -> tensor<2x5x3x8xf32>
    %c = stablehlo.constant dense<0> : tensor<i32>
    %c_2 = stablehlo.constant dense<0> : tensor<i32>
    %3 = stablehlo.broadcast_in_dim %c_2, dims = [] : (tensor<i32>) -> tensor<3xi32>
    %c_3 = stablehlo.constant dense<0> : tensor<i32>
    %4 = stablehlo.broadcast_in_dim %c_3, dims = [] : (tensor<i32>) -> tensor<3xi32>
    %cst_4 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %5 = stablehlo.broadcast_in_dim %cst_4, dims = [] : (tensor<f32>) -> tensor<3x2x4x3x8xf32>
    %cst_5 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %6 = stablehlo.broadcast_in_dim %cst_5, dims = [] : (tensor<f32>) -> tensor<3x2x5x3x4xf32>
    %cst_6 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %7 = stablehlo.broadcast_in_dim %cst_6, dims = [] : (tensor<f32>) -> tensor<3x2x4x3x8xf32>
    %cst_7 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %8 = stablehlo.broadcast_in_dim %cst_7, dims = [] : (tensor<f32>) -> tensor<3x2x5x3x1xf32>
    %c_8 = stablehlo.constant dense<0> : tensor<i32>
    %9:14 = stablehlo.while(%iterArg = %arg2, %iterArg_17 = %arg1, %iterArg_18 = %arg3, %iterArg_19 = %c_8, %iterArg_20 = %c, %iterArg_21 = %0, %iterArg_22 = %1, %iterArg_23 = %2, %iterArg_24 = %3, %iterArg_25 = %4, %iterArg_26 = %5, %iterArg_27 = %6, %iterArg_28 = %7, %iterArg_29 = %8) : tensor<2x12x3x8xf32>, tensor<2x5x3x8xf32>, tensor<2x12x3x8xf32>, tensor<i32>, tensor<i32>, tensor<2x5x3x1xf32>, tensor<2x5x3x1xf32>, tensor<2x5x3x8xf32>, tensor<3xi32>, tensor<3xi32>, tensor<3x2x4x3x8xf32>, tensor<3x2x5x3x4xf32>, tensor<3x2x4x3x8xf32>, tensor<3x2x5x3x1xf32>
    cond {
      %c_30 = stablehlo.constant dense<3> : tensor<i32>
      %29 = stablehlo.compare LT, %iterArg_19, %c_30, SIGNED : (tensor<i32>, tensor<i32>) -> tensor<i1>
      stablehlo.return %29 : tensor<i1>
    } do {
      %29:10 = func.call @closed_call(%iterArg, %iterArg_17, %iterArg_18, %iterArg_20, %iterArg_21, %iterArg_22, %iterArg_23) : (tensor<2x12x3x8xf32>, tensor<2x5x3x8xf32>, tensor<2x12x3x8xf32>, tensor<i32>, tensor<2x5x3x1xf32>, tensor<2x5x3x1xf32>, tensor<2x5x3x8xf32>) -> (tensor<i32>, tensor<2x5x3x1xf32>, tensor<2x5x3x1xf32>, tensor<2x5x3x8xf32>, tensor<i32>, tensor<i32>, tensor<2x4x3x8xf32>, tensor<2x5x3x4xf32>, tensor<2x4x3x8xf32>, tensor<2x5x3x1xf32>)
      %30 = func.call @dynamic_update_index_in_dim(%iterArg_24, %29#4, %iterArg_19) : (tensor<3xi32>, tensor<i32>, tensor<i32>) -> tensor<3xi32>
      %31 = func.call @dynamic_update_index_in_dim(%iterArg_25, %29#5, %iterArg_19) : (tensor<3xi32>, tensor<i32>, tensor<i32>) -> tensor<3xi32>
      %32 = func.call @dynamic_update_index_in_dim_0(%iterArg_26, %29#6, %iterArg_19) : (tensor<3x2x4x3x8xf32>, tensor<2x4x3x8xf32>, tensor<i32>) -> tensor<3x2x4x3x8xf32>
      %33 = func.call @dynamic_update_index_in_dim_1(%iterArg_27, %29#7, %iterArg_19) : (tensor<3x2x5x3x4xf32>, tensor<2x5x3x4xf32>, tensor<i32>) -> tensor<3x2x5x3x4xf32>
      %34 = func.call @dynamic_update_index_in_dim_0(%iterArg_28, %29#8, %iterArg_19) : (tensor<3x2x4x3x8xf32>, tensor<2x4x3x8xf32>, tensor<i32>) -> tensor<3x2x4x3x8xf32>
      %35 = func.call @dynamic_update_index_in_dim_2(%iterArg_29, %29#9, %iterArg_19) : (tensor<3x2x5x3x1xf32>, tensor<2x5x3x1xf32>, tensor<i32>) -> tensor<3x2x5x3x1xf32>
      %c_30 = stablehlo.constant dense<1> : tensor<i32>
      %36 = stablehlo.add %iterArg_19, %c_30 : tensor<i32>
      stablehlo.return %iterArg, %iterArg_17, %iterArg_18, %36, %29#0, %29#1, %29#2, %29#3, %30, %31, %32, %33, %34, %35 : tensor<2x12x3x8xf32>, tensor<2x5x3x8xf32>, tensor<2x12x3x8xf32>, tensor<i32>, tensor<i32>, tensor<2x5x3x1xf32>, tensor<2x5x3x1xf32>, tensor<2x5x3x8xf32>, tensor<3xi32>, tensor<3xi32>, tensor<3x2x4x3x8xf32>, tensor<3x2x5x3x4xf32>, tensor<3x2x4x3x8xf32>, tensor<3x2x5x3x1xf32>
    }
    %10 = stablehlo.broadcast_in_dim %9#6, dims = [0, 1, 2, 3] : (tensor<2x5x3x1xf32>) -> tensor<2x5x3x8xf32>
    %11 = stablehlo.divide %9#7, %10 : tensor<2x5x3x8xf32>
    %12 = stablehlo.multiply %9#6, %9#6 : tensor<2x5x3x1xf32>
    %cst_9 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
    %13 = stablehlo.broadcast_in_dim %cst_9, dims = [] : (tensor<f32>) -> tensor<2x5x3x1xf32>
    %14 = stablehlo.divide %13, %12 : tensor<2x5x3x1xf32>
    %cst_10 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %15 = stablehlo.broadcast_in_dim %cst_10, dims = [] : (tensor<f32>) -> tensor<2x5x3x1xf32>
    %cst_11 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %16 = stablehlo.broadcast_in_dim %cst_11, dims = [] : (tensor<f32>) -> tensor<2x5x3x8xf32>
    %17 = stablehlo.broadcast_in_dim %14, dims = [0, 1, 2, 3] : (tensor<2x5x3x1xf32>) -> tensor<2x5x3x8xf32>
    %18 = stablehlo.multiply %arg0, %17 : tensor<2x5x3x8xf32>
    %19 = stablehlo.multiply %18, %9#7 : tensor<2x5x3x8xf32>
    %cst_12 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %20 = stablehlo.reduce(%19 init: %cst_12) applies stablehlo.add across dimensions = [3] : (tensor<2x5x3x8xf32>, tensor<f32>) -> tensor<2x5x3xf32>
    %21 = stablehlo.reshape %20 : (tensor<2x5x3xf32>) -> tensor<2x5x3x1xf32>
    %22 = stablehlo.negate %21 : tensor<2x5x3x1xf32>
    %23 = stablehlo.broadcast_in_dim %9#6, dims = [0, 1, 2, 3] : (tensor<2x5x3x1xf32>) -> tensor<2x5x3x8xf32>
    %24 = stablehlo.divide %arg0, %23 : tensor<2x5x3x8xf32>
    %cst_13 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %25 = stablehlo.broadcast_in_dim %cst_13, dims = [] : (tensor<f32>) -> tensor<2x12x3x8xf32>
    %cst_14 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %26 = stablehlo.broadcast_in_dim %cst_14, dims = [] : (tensor<f32>) -> tensor<2x12x3x8xf32>
    %cst_15 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %27 = stablehlo.broadcast_in_dim %cst_15, dims = [] : (tensor<f32>) -> tensor<2x5x3x8xf32>
    %c_16 = stablehlo.constant dense<0> : tensor<i32>
    %28:13 = stablehlo.while(%iterArg = %9#8, %iterArg_17 = %9#9, %iterArg_18 = %9#10, %iterArg_19 = %9#11, %iterArg_20 = %9#12, %iterArg_21 = %9#13, %iterArg_22 = %arg1, %iterArg_23 = %c_16, %iterArg_24 = %25, %iterArg_25 = %26, %iterArg_26 = %27, %iterArg_27 = %22, %iterArg_28 = %24) : tensor<3xi32>, tensor<3xi32>, tensor<3x2x4x3x8xf32>, tensor<3x2x5x3x4xf32>, tensor<3x2x4x3x8xf32>, tensor<3x2x5x3x1xf32>, tensor<2x5x3x8xf32>, tensor<i32>, tensor<2x12x3x8xf32>, tensor<2x12x3x8xf32>, tensor<2x5x3x8xf32>, tensor<2x5x3x1xf32>, tensor<2x5x3x8xf32>
    cond {
      %c_29 = stablehlo.constant dense<3> : tensor<i32>
      %29 = stablehlo.compare LT, %iterArg_23, %c_29, SIGNED : (tensor<i32>, tensor<i32>) -> tensor<i1>
      stablehlo.return %29 : tensor<i1>
    } do {
      %c_29 = stablehlo.constant dense<3> : tensor<i32>
      %29 = stablehlo.subtract %c_29, %iterArg_23 : tensor<i32>
      %c_30 = stablehlo.constant dense<1> : tensor<i32>
      %30 = stablehlo.subtract %29, %c_30 : tensor<i32>
      %31 = func.call @dynamic_index_in_dim(%iterArg, %30) : (tensor<3xi32>, tensor<i32>) -> tensor<i32>
      %32 = func.call @dynamic_index_in_dim(%iterArg_17, %30) : (tensor<3xi32>, tensor<i32>) -> tensor<i32>
      %33 = func.call @dynamic_index_in_dim_3(%iterArg_18, %30) : (tensor<3x2x4x3x8xf32>, tensor<i32>) -> tensor<2x4x3x8xf32>
      %34 = func.call @dynamic_index_in_dim_4(%iterArg_19, %30) : (tensor<3x2x5x3x4xf32>, tensor<i32>) -> tensor<2x5x3x4xf32>
      %35 = func.call @dynamic_index_in_dim_3(%iterArg_20, %30) : (tensor<3x2x4x3x8xf32>, tensor<i32>) -> tensor<2x4x3x8xf32>
      %36 = func.call @dynamic_index_in_dim_5(%iterArg_21, %30) : (tensor<3x2x5x3x1xf32>, tensor<i32>) -> tensor<2x5x3x1xf32>
      %37:5 = func.call @closed_call_6(%iterArg_22, %iterArg_24, %iterArg_25, %iterArg_26, %iterArg_27, %iterArg_28, %31, %32, %33, %34, %35, %36) : (tensor<2x5x3x8xf32>, tensor<2x12x3x8xf32>, tensor<2x12x3x8xf32>, tensor<2x5x3x8xf32>, tensor<2x5x3x1xf32>, tensor<2x5x3x8xf32>, tensor<i32>, tensor<i32>, tensor<2x4x3x8xf32>, tensor<2x5x3x4xf32>, tensor<2x4x3x8xf32>, tensor<2x5x3x1xf32>) -> (tensor<2x12x3x8xf32>, tensor<2x12x3x8xf32>, tensor<2x5x3x8xf32>, tensor<2x5x3x1xf32>, tensor<2x5x3x8xf32>)
      %c_31 = stablehlo.constant dense<1> : tensor<i32>
      %38 = stablehlo.add %iterArg_23, %c_31 : tensor<i32>
      stablehlo.return %iterArg, %iterArg_17, %iterArg_18, %iterArg_19, %iterArg_20, %iterArg_21, %iterArg_22, %38, %37#0, %37#1, %37#2, %37#3, %37#4 : tensor<3xi32>, tensor<3xi32>, tensor<3x2x4x3x8xf32>, tensor<3x2x5x3x4xf32>, tensor<3x2x4x3x8xf32>, tensor<3x2x5x3x1xf32>, tensor<2x5x3x8xf32>, tensor<i32>, tensor<2x12x3x8xf32>, tensor<2x12x3x8xf32>, tensor<2x5x3x8xf32>, tensor<2x5x3x1xf32>, tensor<2x5x3x8xf32>
    }
    return %28#10, %28#8, %28#9 : tensor<2x5x3x8xf32>, tensor<2x12x3x8xf32>, tensor<2x12x3x8xf32>
  }
  func.func private @closed_call(%arg0: tensor<2x12x3x8xf32>, %arg1: tensor<2x5x3x8xf32>, %arg2: tensor<2x12x3x8xf32>, %arg3: tensor<i32>, %arg4: tensor<2x5x3x1xf32>, %arg5: tensor<2x5x3x1xf32>, %arg6: tensor<2x5x3x8xf32>) -> (tensor<i32>, tensor<2x5x3x1xf32>, tensor<2x5x3x1xf32>, tensor<2x5x3x8xf32>, tensor<i32>, tensor<i32>, tensor<2x4x3x8xf32>, tensor<2x5x3x4xf32>, tensor<2x4x3x8xf32>, tensor<2x5x3x1xf32>) {
    %c = stablehlo.constant dense<1> : tensor<i32>
    %0 = stablehlo.add %arg3, %c : tensor<i32>
    %c_0 = stablehlo.constant dense<4> : tensor<i32>
    %1 = stablehlo.multiply %arg3, %c_0 : tensor<i32>
    %c_1 = stablehlo.constant dense<0> : tensor<i32>
    %2 = stablehlo.compare LT, %1, %c_1, SIGNED : (tensor<i32>, tensor<i32>) -> tensor<i1>
    %3 = stablehlo.convert %1 : tensor<i32>
    %c_2 = stablehlo.constant dense<12> : tensor<i32>
    %4 = stablehlo.add %3, %c_2 : tensor<i32>
    %5 = stablehlo.select %2, %4, %1 : tensor<i1>, tensor<i32>
    %c_3 = stablehlo.constant dense<0> : tensor<i32>
    %c_4 = stablehlo.constant dense<0> : tensor<i32>
    %c_5 = stablehlo.constant dense<0> : tensor<i32>
    %6 = stablehlo.dynamic_slice %arg0, %c_3, %5, %c_4, %c_5, sizes = [2, 4, 3, 8] : (tensor<2x12x3x8xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<2x4x3x8xf32>
    %c_6 = stablehlo.constant dense<4> : tensor<i32>
    %7 = stablehlo.multiply %arg3, %c_6 : tensor<i32>
    %c_7 = stablehlo.constant dense<0> : tensor<i32>
    %8 = stablehlo.compare LT, %7, %c_7, SIGNED : (tensor<i32>, tensor<i32>) -> tensor<i1>
    %9 = stablehlo.convert %7 : tensor<i32>
    %c_8 = stablehlo.constant dense<12> : tensor<i32>
    %10 = stablehlo.add %9, %c_8 : tensor<i32>
    %11 = stablehlo.select %8, %10, %7 : tensor<i1>, tensor<i32>
    %c_9 = stablehlo.constant dense<0> : tensor<i32>
    %c_10 = stablehlo.constant dense<0> : tensor<i32>
    %c_11 = stablehlo.constant dense<0> : tensor<i32>
    %12 = stablehlo.dynamic_slice %arg2, %c_9, %11, %c_10, %c_11, sizes = [2, 4, 3, 8] : (tensor<2x12x3x8xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<2x4x3x8xf32>
    %13 = stablehlo.dot_general %6, %arg1, batching_dims = [0, 2] x [0, 2], contracting_dims = [3] x [3], precision = [DEFAULT, DEFAULT] : (tensor<2x4x3x8xf32>, tensor<2x5x3x8xf32>) -> tensor<2x3x4x5xf32>
    %14 = stablehlo.transpose %13, dims = [0, 3, 1, 2] : (tensor<2x3x4x5xf32>) -> tensor<2x5x3x4xf32>
    %cst = stablehlo.constant dense<0.353553385> : tensor<f32>
    %15 = stablehlo.broadcast_in_dim %cst, dims = [] : (tensor<f32>) -> tensor<2x5x3x4xf32>
    %16 = stablehlo.multiply %14, %15 : tensor<2x5x3x4xf32>
    %cst_12 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %17 = stablehlo.reduce(%16 init: %cst_12) applies stablehlo.maximum across dimensions = [3] : (tensor<2x5x3x4xf32>, tensor<f32>) -> tensor<2x5x3xf32>
    %18 = stablehlo.broadcast_in_dim %17, dims = [0, 1, 2] : (tensor<2x5x3xf32>) -> tensor<2x5x3x1xf32>
    %19 = stablehlo.maximum %arg4, %18 : tensor<2x5x3x1xf32>
    %20 = stablehlo.broadcast_in_dim %19, dims = [0, 1, 2, 3] : (tensor<2x5x3x1xf32>) -> tensor<2x5x3x4xf32>
    %21 = stablehlo.subtract %16, %20 : tensor<2x5x3x4xf32>
    %22 = stablehlo.exponential %21 : tensor<2x5x3x4xf32>
    %23 = stablehlo.subtract %arg4, %19 : tensor<2x5x3x1xf32>
    %24 = stablehlo.exponential %23 : tensor<2x5x3x1xf32>
    %25 = stablehlo.dot_general %12, %22, batching_dims = [0, 2] x [0, 2], contracting_dims = [1] x [3], precision = [DEFAULT, DEFAULT] : (tensor<2x4x3x8xf32>, tensor<2x5x3x4xf32>) -> tensor<2x3x8x5xf32>
    %26 = stablehlo.transpose %25, dims = [0, 3, 1, 2] : (tensor<2x3x8x5xf32>) -> tensor<2x5x3x8xf32>
    %27 = stablehlo.multiply %arg5, %24 : tensor<2x5x3x1xf32>
    %cst_13 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %28 = stablehlo.reduce(%22 init: %cst_13) applies stablehlo.add across dimensions = [3] : (tensor<2x5x3x4xf32>, tensor<f32>) -> tensor<2x5x3xf32>
    %29 = stablehlo.broadcast_in_dim %28, dims = [0, 1, 2] : (tensor<2x5x3xf32>) -> tensor<2x5x3x1xf32>
    %30 = stablehlo.add %27, %29 : tensor<2x5x3x1xf32>
    %31 = stablehlo.broadcast_in_dim %24, dims = [0, 1, 2, 3] : (tensor<2x5x3x1xf32>) -> tensor<2x5x3x8xf32>
    %32 = stablehlo.multiply %arg6, %31 : tensor<2x5x3x8xf32>
    %33 = stablehlo.add %32, %26 : tensor<2x5x3x8xf32>
    return %0, %19, %30, %33, %5, %11, %6, %22, %12, %24 : tensor<i32>, tensor<2x5x3x1xf32>, tensor<2x5x3x1xf32>, tensor<2x5x3x8xf32>, tensor<i32>, tensor<i32>, tensor<2x4x3x8xf32>, tensor<2x5x3x4xf32>, tensor<2x4x3x8xf32>, tensor<2x5x3x1xf32>
  }
  func.func private @dynamic_update_index_in_dim(%arg0: tensor<3xi32>, %arg1: tensor<i32>, %arg2: tensor<i32>) -> tensor<3xi32> {
    %0 = stablehlo.broadcast_in_dim %arg1, dims = [] : (tensor<i32>) -> tensor<1xi32>
    %1 = stablehlo.dynamic_update_slice %arg0, %0, %arg2 : (tensor<3xi32>, tensor<1xi32>, tensor<i32>) -> tensor<3xi32>
    return %1 : tensor<3xi32>
  }
  func.func private @dynamic_update_index_in_dim_0(%arg0: tensor<3x2x4x3x8xf32>, %arg1: tensor<2x4x3x8xf32>, %arg2: tensor<i32>) -> tensor<3x2x4x3x8xf32> {
    %0 = stablehlo.broadcast_in_dim %arg1, dims = [1, 2, 3, 4] : (tensor<2x4x3x8xf32>) -> tensor<1x2x4x3x8xf32>
    %c = stablehlo.constant dense<0> : tensor<i32>
    %c_0 = stablehlo.constant dense<0> : tensor<i32>
    %c_1 = stablehlo.constant dense<0> : tensor<i32>
    %c_2 = stablehlo.constant dense<0> : tensor<i32>
    %1 = stablehlo.dynamic_update_slice %arg0, %0, %arg2, %c, %c_0, %c_1, %c_2 : (tensor<3x2x4x3x8xf32>, tensor<1x2x4x3x8xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<3x2x4x3x8xf32>
    return %1 : tensor<3x2x4x3x8xf32>
  }
  func.func private @dynamic_update_index_in_dim_1(%arg0: tensor<3x2x5x3x4xf32>, %arg1: tensor<2x5x3x4xf32>, %arg2: tensor<i32>) -> tensor<3x2x5x3x4xf32> {
    %0 = stablehlo.broadcast_in_dim %arg1, dims = [1, 2, 3, 4] : (tensor<2x5x3x4xf32>) -> tensor<1x2x5x3x4xf32>
    %c = stablehlo.constant dense<0> : tensor<i32>
    %c_0 = stablehlo.constant dense<0> : tensor<i32>
    %c_1 = stablehlo.constant dense<0> : tensor<i32>
    %c_2 = stablehlo.constant dense<0> : tensor<i32>
    %1 = stablehlo.dynamic_update_slice %arg0, %0, %arg2, %c, %c_0, %c_1, %c_2 : (tensor<3x2x5x3x4xf32>, tensor<1x2x5x3x4xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<3x2x5x3x4xf32>
    return %1 : tensor<3x2x5x3x4xf32>
  }
  func.func private @dynamic_update_index_in_dim_2(%arg0: tensor<3x2x5x3x1xf32>, %arg1: tensor<2x5x3x1xf32>, %arg2: tensor<i32>) -> tensor<3x2x5x3x1xf32> {
    %0 = stablehlo.broadcast_in_dim %arg1, dims = [1, 2, 3, 4] : (tensor<2x5x3x1xf32>) -> tensor<1x2x5x3x1xf32>
    %c = stablehlo.constant dense<0> : tensor<i32>
    %c_0 = stablehlo.constant dense<0> : tensor<i32>
    %c_1 = stablehlo.constant dense<0> : tensor<i32>
    %c_2 = stablehlo.constant dense<0> : tensor<i32>
    %1 = stablehlo.dynamic_update_slice %arg0, %0, %arg2, %c, %c_0, %c_1, %c_2 : (tensor<3x2x5x3x1xf32>, tensor<1x2x5x3x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<3x2x5x3x1xf32>
    return %1 : tensor<3x2x5x3x1xf32>
  }
  func.func private @dynamic_index_in_dim(%arg0: tensor<3xi32>, %arg1: tensor<i32>) -> tensor<i32> {
    %0 = stablehlo.dynamic_slice %arg0, %arg1, sizes = [1] : (tensor<3xi32>, tensor<i32>) -> tensor<1xi32>
    %1 = stablehlo.reshape %0 : (tensor<1xi32>) -> tensor<i32>
    return %1 : tensor<i32>
  }
  func.func private @dynamic_index_in_dim_3(%arg0: tensor<3x2x4x3x8xf32>, %arg1: tensor<i32>) -> tensor<2x4x3x8xf32> {
    %c = stablehlo.constant dense<0> : tensor<i32>
    %c_0 = stablehlo.constant dense<0> : tensor<i32>
    %c_1 = stablehlo.constant dense<0> : tensor<i32>
    %c_2 = stablehlo.constant dense<0> : tensor<i32>
    %0 = stablehlo.dynamic_slice %arg0, %arg1, %c, %c_0, %c_1, %c_2, sizes = [1, 2, 4, 3, 8] : (tensor<3x2x4x3x8xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x4x3x8xf32>
    %1 = stablehlo.reshape %0 : (tensor<1x2x4x3x8xf32>) -> tensor<2x4x3x8xf32>
    return %1 : tensor<2x4x3x8xf32>
  }
  func.func private @dynamic_index_in_dim_4(%arg0: tensor<3x2x5x3x4xf32>, %arg1: tensor<i32>) -> tensor<2x5x3x4xf32> {
    %c = stablehlo.constant dense<0> : tensor<i32>
    %c_0 = stablehlo.constant dense<0> : tensor<i32>
    %c_1 = stablehlo.constant dense<0> : tensor<i32>
    %c_2 = stablehlo.constant dense<0> : tensor<i32>
    %0 = stablehlo.dynamic_slice %arg0, %arg1, %c, %c_0, %c_1, %c_2, sizes = [1, 2, 5, 3, 4] : (tensor<3x2x5x3x4xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x5x3x4xf32>
    %1 = stablehlo.reshape %0 : (tensor<1x2x5x3x4xf32>) -> tensor<2x5x3x4xf32>
    return %1 : tensor<2x5x3x4xf32>
  }
  func.func private @dynamic_index_in_dim_5(%arg0: tensor<3x2x5x3x1xf32>, %arg1: tensor<i32>) -> tensor<2x5x3x1xf32> {
    %c = stablehlo.constant dense<0> : tensor<i32>
    %c_0 = stablehlo.constant dense<0> : tensor<i32>
    %c_1 = stablehlo.constant dense<0> : tensor<i32>
    %c_2 = stablehlo.constant dense<0> : tensor<i32>
    %0 = stablehlo.dynamic_slice %arg0, %arg1, %c, %c_0, %c_1, %c_2, sizes = [1, 2, 5, 3, 1] : (tensor<3x2x5x3x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x5x3x1xf32>
    %1 = stablehlo.reshape %0 : (tensor<1x2x5x3x1xf32>) -> tensor<2x5x3x1xf32>
    return %1 : tensor<2x5x3x1xf32>
  }
  func.func private @closed_call_6(%arg0: tensor<2x5x3x8xf32>, %arg1: tensor<2x12x3x8xf32>, %arg2: tensor<2x12x3x8xf32>, %arg3: tensor<2x5x3x8xf32>, %arg4: tensor<2x5x3x1xf32>, %arg5: tensor<2x5x3x8xf32>, %arg6: tensor<i32>, %arg7: tensor<i32>, %arg8: tensor<2x4x3x8xf32>, %arg9: tensor<2x5x3x4xf32>, %arg10: tensor<2x4x3x8xf32>, %arg11: tensor<2x5x3x1xf32>) -> (tensor<2x12x3x8xf32>, tensor<2x12x3x8xf32>, tensor<2x5x3x8xf32>, tensor<2x5x3x1xf32>, tensor<2x5x3x8xf32>) {
    %0 = stablehlo.broadcast_in_dim %arg11, dims = [0, 1, 2, 3] : (tensor<2x5x3x1xf32>) -> tensor<2x5x3x8xf32>
    %1 = stablehlo.multiply %arg5, %0 : tensor<2x5x3x8xf32>
    %cst = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %2 = stablehlo.reduce(%arg4 init: %cst) applies stablehlo.add across dimensions = [3] : (tensor<2x5x3x1xf32>, tensor<f32>) -> tensor<2x5x3xf32>
    %3 = stablehlo.broadcast_in_dim %2, dims = [0, 1, 2] : (tensor<2x5x3xf32>) -> tensor<2x5x3x4xf32>
    %4 = stablehlo.multiply %arg4, %arg11 : tensor<2x5x3x1xf32>
    %5 = stablehlo.transpose %arg5, dims = [0, 2, 3, 1] : (tensor<2x5x3x8xf32>) -> tensor<2x3x8x5xf32>
    %6 = stablehlo.dot_general %5, %arg10, batching_dims = [0, 1] x [0, 2], contracting_dims = [2] x [3], precision = [DEFAULT, DEFAULT] : (tensor<2x3x8x5xf32>, tensor<2x4x3x8xf32>) -> tensor<2x3x5x4xf32>
    %7 = stablehlo.transpose %6, dims = [0, 2, 1, 3] : (tensor<2x3x5x4xf32>) -> tensor<2x5x3x4xf32>
    %8 = stablehlo.add %3, %7 : tensor<2x5x3x4xf32>
    %9 = stablehlo.dot_general %5, %arg9, batching_dims = [0, 1] x [0, 2], contracting_dims = [3] x [1], precision = [DEFAULT, DEFAULT] : (tensor<2x3x8x5xf32>, tensor<2x5x3x4xf32>) -> tensor<2x3x8x4xf32>
    %10 = stablehlo.transpose %9, dims = [0, 3, 1, 2] : (tensor<2x3x8x4xf32>) -> tensor<2x4x3x8xf32>
    %11 = stablehlo.multiply %8, %arg9 : tensor<2x5x3x4xf32>
    %cst_0 = stablehlo.constant dense<0.353553385> : tensor<f32>
    %12 = stablehlo.broadcast_in_dim %cst_0, dims = [] : (tensor<f32>) -> tensor<2x5x3x4xf32>
    %13 = stablehlo.multiply %11, %12 : tensor<2x5x3x4xf32>
    %14 = stablehlo.transpose %13, dims = [0, 2, 3, 1] : (tensor<2x5x3x4xf32>) -> tensor<2x3x4x5xf32>
    %15 = stablehlo.dot_general %14, %arg8, batching_dims = [0, 1] x [0, 2], contracting_dims = [2] x [1], precision = [DEFAULT, DEFAULT] : (tensor<2x3x4x5xf32>, tensor<2x4x3x8xf32>) -> tensor<2x3x5x8xf32>
    %16 = stablehlo.transpose %15, dims = [0, 2, 1, 3] : (tensor<2x3x5x8xf32>) -> tensor<2x5x3x8xf32>
    %17 = stablehlo.add %arg3, %16 : tensor<2x5x3x8xf32>
    %18 = stablehlo.dot_general %14, %arg0, batching_dims = [0, 1] x [0, 2], contracting_dims = [3] x [1], precision = [DEFAULT, DEFAULT] : (tensor<2x3x4x5xf32>, tensor<2x5x3x8xf32>) -> tensor<2x3x4x8xf32>
    %19 = stablehlo.transpose %18, dims = [0, 2, 1, 3] : (tensor<2x3x4x8xf32>) -> tensor<2x4x3x8xf32>
    %cst_1 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %20 = stablehlo.broadcast_in_dim %cst_1, dims = [] : (tensor<f32>) -> tensor<2x12x3x8xf32>
    %c = stablehlo.constant dense<0> : tensor<i32>
    %c_2 = stablehlo.constant dense<0> : tensor<i32>
    %c_3 = stablehlo.constant dense<0> : tensor<i32>
    %21 = stablehlo.dynamic_update_slice %20, %10, %c, %arg7, %c_2, %c_3 : (tensor<2x12x3x8xf32>, tensor<2x4x3x8xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<2x12x3x8xf32>
    %22 = stablehlo.add %arg2, %21 : tensor<2x12x3x8xf32>
    %cst_4 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %23 = stablehlo.broadcast_in_dim %cst_4, dims = [] : (tensor<f32>) -> tensor<2x12x3x8xf32>
    %c_5 = stablehlo.constant dense<0> : tensor<i32>
    %c_6 = stablehlo.constant dense<0> : tensor<i32>
    %c_7 = stablehlo.constant dense<0> : tensor<i32>
    %24 = stablehlo.dynamic_update_slice %23, %19, %c_5, %arg6, %c_6, %c_7 : (tensor<2x12x3x8xf32>, tensor<2x4x3x8xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<2x12x3x8xf32>
    %25 = stablehlo.add %arg1, %24 : tensor<2x12x3x8xf32>
    return %25, %22, %17, %4, %1 : tensor<2x12x3x8xf32>, tensor<2x12x3x8xf32>, tensor<2x5x3x8xf32>, tensor<2x5x3x1xf32>, tensor<2x5x3x8xf32>
  }
}
