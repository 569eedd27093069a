// input cotangent: normal 0 1
// input q: normal 0 1
// input k: normal 0 1
// input v: normal 0 1
module @jit__lambda attributes {mhlo.num_partitions = 1 : i32, mhlo.num_replicas = 1 : i32} {
  func.func public @main(%arg0: tensor<2x5x3x8xbf16>, %arg1: tensor<2x5x3x8xbf16>, %arg2: tensor<2x12x3x8xbf16>, %arg3: tensor<2x12x3x8xbf16>) -> (tensor<2x5x3x8xbf16> {jax.result_info = "result[0]"}, tensor<2x12x3x8xbf16> {jax.result_info = "result[1]"}, tensor<2x12x3x8xbf16> {jax.result_info = "result[2]"}) {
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
    %cst_4 = stablehlo.constant dense<0.000000e+00> : tensor<bf16>
    %5 = stablehlo.broadcast_in_dim %cst_4, dims = [] : (tensor<bf16>) -> tensor<3x2x4x3x8xbf16>
    %cst_5 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %6 = stablehlo.broadcast_in_dim %cst_5, dims = [] : (tensor<f32>) -> tensor<3x2x5x3x4xf32>
    %cst_6 = stablehlo.constant dense<0.000000e+00> : tensor<bf16>
    %7 = stablehlo.broadcast_in_dim %cst_6, dims = [] : (tensor<bf16>) -> tensor<3x2x5x3x4xbf16>
    %cst_7 = stablehlo.constant dense<0.000000e+00> : tensor<bf16>
    %8 = stablehlo.broadcast_in_dim %cst_7, dims = [] : (tensor<bf16>) -> tensor<3x2x4x3x8xbf16>
    %cst_8 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %9 = stablehlo.broadcast_in_dim %cst_8, dims = [] : (tensor<f32>) -> tensor<3x2x5x3x1xf32>
    %c_9 = stablehlo.constant dense<0> : tensor<i32>
    %10:15 = stablehlo.while(%iterArg = %arg2, %iterArg_18 = %arg1, %iterArg_19 = %arg3, %iterArg_20 = %c_9, %iterArg_21 = %c, %iterArg_22 = %0, %iterArg_23 = %1, %iterArg_24 = %2, %iterArg_25 = %3, %iterArg_26 = %4, %iterArg_27 = %5, %iterArg_28 = %6, %iterArg_29 = %7, %iterArg_30 = %8, %iterArg_31 = %9) : tensor<2x12x3x8xbf16>, tensor<2x5x3x8xbf16>, tensor<2x12x3x8xbf16>, tensor<i32>, tensor<i32>, tensor<2x5x3x1xf32>, tensor<2x5x3x1xf32>, tensor<2x5x3x8xf32>, tensor<3xi32>, tensor<3xi32>, tensor<3x2x4x3x8xbf16>, tensor<3x2x5x3x4xf32>, tensor<3x2x5x3x4xbf16>, tensor<3x2x4x3x8xbf16>, tensor<3x2x5x3x1xf32>
    cond {
      %c_32 = stablehlo.constant dense<3> : tensor<i32>
      %32 = stablehlo.compare LT, %iterArg_20, %c_32, SIGNED : (tensor<i32>, tensor<i32>) -> tensor<i1>
      stablehlo.return %32 : tensor<i1>
    } do {
      %32:11 = func.call @closed_call(%iterArg, %iterArg_18, %iterArg_19, %iterArg_21, %iterArg_22, %iterArg_23, %iterArg_24) : (tensor<2x12x3x8xbf16>, tensor<2x5x3x8xbf16>, tensor<2x12x3x8xbf16>, tensor<i32>, tensor<2x5x3x1xf32>, tensor<2x5x3x1xf32>, tensor<2x5x3x8xf32>) -> (tensor<i32>, tensor<2x5x3x1xf32>, tensor<2x5x3x1xf32>, tensor<2x5x3x8xf32>, tensor<i32>, tensor<i32>, tensor<2x4x3x8xbf16>, tensor<2x5x3x4xf32>, tensor<2x5x3x4xbf16>, tensor<2x4x3x8xbf16>, tensor<2x5x3x1xf32>)
      %33 = func.call @dynamic_update_index_in_dim(%iterArg_25, %32#4, %iterArg_20) : (tensor<3xi32>, tensor<i32>, tensor<i32>) -> tensor<3xi32>
      %34 = func.call @dynamic_update_index_in_dim(%iterArg_26, %32#5, %iterArg_20) : (tensor<3xi32>, tensor<i32>, tensor<i32>) -> tensor<3xi32>
      %35 = func.call @dynamic_update_index_in_dim_0(%iterArg_27, %32#6, %iterArg_20) : (tensor<3x2x4x3x8xbf16>, tensor<2x4x3x8xbf16>, tensor<i32>) -> tensor<3x2x4x3x8xbf16>
      %36 = func.call @dynamic_update_index_in_dim_1(%iterArg_28, %32#7, %iterArg_20) : (tensor<3x2x5x3x4xf32>, tensor<2x5x3x4xf32>, tensor<i32>) -> tensor<3x2x5x3x4xf32>
      %37 = func.call @dynamic_update_index_in_dim_2(%iterArg_29, %32#8, %iterArg_20) : (tensor<3x2x5x3x4xbf16>, tensor<2x5x3x4xbf16>, tensor<i32>) -> tensor<3x2x5x3x4xbf16>
      %38 = func.call @dynamic_update_index_in_dim_0(%iterArg_30, %32#9, %iterArg_20) : (tensor<3x2x4x3x8xbf16>, tensor<2x4x3x8xbf16>, tensor<i32>) -> tensor<3x2x4x3x8xbf16>
      %39 = func.call @dynamic_update_index_in_dim_3(%iterArg_31, %32#10, %iterArg_20) : (tensor<3x2x5x3x1xf32>, tensor<2x5x3x1xf32>, tensor<i32>) -> tensor<3x2x5x3x1xf32>
      %c_32 = stablehlo.constant dense<1> : tensor<i32>
      %40 = stablehlo.add %iterArg_20, %c_32 : tensor<i32>
      stablehlo.return %iterArg, %iterArg_18, %iterArg_19, %40, %32#0, %32#1, %32#2, %32#3, %33, %34, %35, %36, %37, %38, %39 : tensor<2x12x3x8xbf16>, tensor<2x5x3x8xbf16>, tensor<2x12x3x8xbf16>, tensor<i32>, tensor<i32>, tensor<2x5x3x1xf32>, tensor<2x5x3x1xf32>, tensor<2x5x3x8xf32>, tensor<3xi32>, tensor<3xi32>, tensor<3x2x4x3x8xbf16>, tensor<3x2x5x3x4xf32>, tensor<3x2x5x3x4xbf16>, tensor<3x2x4x3x8xbf16>, tensor<3x2x5x3x1xf32>
    }
    %11 = stablehlo.broadcast_in_dim %10#6, dims = [0, 1, 2, 3] : (tensor<2x5x3x1xf32>) -> tensor<2x5x3x8xf32>
    %12 = stablehlo.divide %10#7, %11 : tensor<2x5x3x8xf32>
    %13 = stablehlo.multiply %10#6, %10#6 : tensor<2x5x3x1xf32>
    %cst_10 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
    %14 = stablehlo.broadcast_in_dim %cst_10, dims = [] : (tensor<f32>) -> tensor<2x5x3x1xf32>
    %15 = stablehlo.divide %14, %13 : tensor<2x5x3x1xf32>
    %16 = stablehlo.convert %12 : (tensor<2x5x3x8xf32>) -> tensor<2x5x3x8xbf16>
    %cst_11 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %17 = stablehlo.broadcast_in_dim %cst_11, dims = [] : (tensor<f32>) -> tensor<2x5x3x1xf32>
    %cst_12 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %18 = stablehlo.broadcast_in_dim %cst_12, dims = [] : (tensor<f32>) -> tensor<2x5x3x8xf32>
    %19 = stablehlo.convert %arg0 : (tensor<2x5x3x8xbf16>) -> tensor<2x5x3x8xf32>
    %20 = stablehlo.broadcast_in_dim %15, dims = [0, 1, 2, 3] : (tensor<2x5x3x1xf32>) -> tensor<2x5x3x8xf32>
    %21 = stablehlo.multiply %19, %20 : tensor<2x5x3x8xf32>
    %22 = stablehlo.multiply %21, %10#7 : tensor<2x5x3x8xf32>
    %cst_13 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %23 = stablehlo.reduce(%22 init: %cst_13) applies stablehlo.add across dimensions = [3] : (tensor<2x5x3x8xf32>, tensor<f32>) -> tensor<2x5x3xf32>
    %24 = stablehlo.reshape %23 : (tensor<2x5x3xf32>) -> tensor<2x5x3x1xf32>
    %25 = stablehlo.negate %24 : tensor<2x5x3x1xf32>
    %26 = stablehlo.broadcast_in_dim %10#6, dims = [0, 1, 2, 3] : (tensor<2x5x3x1xf32>) -> tensor<2x5x3x8xf32>
    %27 = stablehlo.divide %19, %26 : tensor<2x5x3x8xf32>
    %cst_14 = stablehlo.constant dense<0.000000e+00> : tensor<bf16>
    %28 = stablehlo.broadcast_in_dim %cst_14, dims = [] : (tensor<bf16>) -> tensor<2x12x3x8xbf16>
    %cst_15 = stablehlo.constant dense<0.000000e+00> : tensor<bf16>
    %29 = stablehlo.broadcast_in_dim %cst_15, dims = [] : (tensor<bf16>) -> tensor<2x12x3x8xbf16>
    %cst_16 = stablehlo.constant dense<0.000000e+00> : tensor<bf16>
    %30 = stablehlo.broadcast_in_dim %cst_16, dims = [] : (tensor<bf16>) -> tensor<2x5x3x8xbf16>
    %c_17 = stablehlo.constant dense<0> : tensor<i32>
    %31:14 = stablehlo.while(%iterArg = %10#8, %iterArg_18 = %10#9, %iterArg_19 = %10#10, %iterArg_20 = %10#11, %iterArg_21 = %10#12, %iterArg_22 = %10#13, %iterArg_23 = %10#14, %iterArg_24 = %arg1, %iterArg_25 = %c_17, %iterArg_26 = %28, %iterArg_27 = %29, %iterArg_28 = %30, %iterArg_29 = %25, %iterArg_30 = %27) : tensor<3xi32>, tensor<3xi32>, tensor<3x2x4x3x8xbf16>, tensor<3x2x5x3x4xf32>, tensor<3x2x5x3x4xbf16>, tensor<3x2x4x3x8xbf16>, tensor<3x2x5x3x1xf32>, tensor<2x5x3x8xbf16>, tensor<i32>, tensor<2x12x3x8xbf16>, tensor<2x12x3x8xbf16>, tensor<2x5x3x8xbf16>, tensor<2x5x3x1xf32>, tensor<2x5x3x8xf32>
    cond {
      %c_31 = stablehlo.constant dense<3> : tensor<i32>
      %32 = stablehlo.compare LT, %iterArg_25, %c_31, SIGNED : (tensor<i32>, tensor<i32>) -> tensor<i1>
      stablehlo.return %32 : tensor<i1>
    } do {
      %c_31 = stablehlo.constant dense<3> : tensor<i32>
      %32 = stablehlo.subtract %c_31, %iterArg_25 : tensor<i32>
      %c_32 = stablehlo.constant dense<1> : tensor<i32>
      %33 = stablehlo.subtract %32, %c_32 : tensor<i32>
      %34 = func.call @dynamic_index_in_dim(%iterArg, %33) : (tensor<3xi32>, tensor<i32>) -> tensor<i32>
      %35 = func.call @dynamic_index_in_dim(%iterArg_18, %33) : (tensor<3xi32>, tensor<i32>) -> tensor<i32>
      %36 = func.call @dynamic_index_in_dim_4(%iterArg_19, %33) : (tensor<3x2x4x3x8xbf16>, tensor<i32>) -> tensor<2x4x3x8xbf16>
      %37 = func.call @dynamic_index_in_dim_5(%iterArg_20, %33) : (tensor<3x2x5x3x4xf32>, tensor<i32>) -> tensor<2x5x3x4xf32>
      %38 = func.call @dynamic_index_in_dim_6(%iterArg_21, %33) : (tensor<3x2x5x3x4xbf16>, tensor<i32>) -> tensor<2x5x3x4xbf16>
      %39 = func.call @dynamic_index_in_dim_4(%iterArg_22, %33) : (tensor<3x2x4x3x8xbf16>, tensor<i32>) -> tensor<2x4x3x8xbf16>
      %40 = func.call @dynamic_index_in_dim_7(%iterArg_23, %33) : (tensor<3x2x5x3x1xf32>, tensor<i32>) -> tensor<2x5x3x1xf32>
      %41:5 = func.call @closed_call_8(%iterArg_24, %iterArg_26, %iterArg_27, %iterArg_28, %iterArg_29, %iterArg_30, %34, %35, %36, %37, %38, %39, %40) : (tensor<2x5x3x8xbf16>, tensor<2x12x3x8xbf16>, tensor<2x12x3x8xbf16>, tensor<2x5x3x8xbf16>, tensor<2x5x3x1xf32>, tensor<2x5x3x8xf32>, tensor<i32>, tensor<i32>, tensor<2x4x3x8xbf16>, tensor<2x5x3x4xf32>, tensor<2x5x3x4xbf16>, tensor<2x4x3x8xbf16>, tensor<2x5x3x1xf32>) -> (tensor<2x12x3x8xbf16>, tensor<2x12x3x8xbf16>, tensor<2x5x3x8xbf16>, tensor<2x5x3x1xf32>, tensor<2x5x3x8xf32>)
      %c_33 = stablehlo.constant dense<1> : tensor<i32>
      %42 = stablehlo.add %iterArg_25, %c_33 : tensor<i32>
      stablehlo.return %iterArg, %iterArg_18, %iterArg_19, %iterArg_20, %iterArg_21, %iterArg_22, %iterArg_23, %iterArg_24, %42, %41#0, %41#1, %41#2, %41#3, %41#4 : tensor<3xi32>, tensor<3xi32>, tensor<3x2x4x3x8xbf16>, tensor<3x2x5x3x4xf32>, tensor<3x2x5x3x4xbf16>, tensor<3x2x4x3x8xbf16>, tensor<3x2x5x3x1xf32>, tensor<2x5x3x8xbf16>, tensor<i32>, tensor<2x12x3x8xbf16>, tensor<2x12x3x8xbf16>, tensor<2x5x3x8xbf16>, tensor<2x5x3x1xf32>, tensor<2x5x3x8xf32>
    }
    return %31#11, %31#9, %31#10 : tensor<2x5x3x8xbf16>, tensor<2x12x3x8xbf16>, tensor<2x12x3x8xbf16>
  }
  func.func private @closed_call(%arg0: tensor<2x12x3x8xbf16>, %arg1: tensor<2x5x3x8xbf16>, %arg2: tensor<2x12x3x8xbf16>, %arg3: tensor<i32>, %arg4: tensor<2x5x3x1xf32>, %arg5: tensor<2x5x3x1xf32>, %arg6: tensor<2x5x3x8xf32>) -> (tensor<i32>, tensor<2x5x3x1xf32>, tensor<2x5x3x1xf32>, tensor<2x5x3x8xf32>, tensor<i32>, tensor<i32>, tensor<2x4x3x8xbf16>, tensor<2x5x3x4xf32>, tensor<2x5x3x4xbf16>, tensor<2x4x3x8xbf16>, tensor<2x5x3x1xf32>) {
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
    %6 = stablehlo.dynamic_slice %arg0, %c_3, %5, %c_4, %c_5, sizes = [2, 4, 3, 8] : (tensor<2x12x3x8xbf16>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<2x4x3x8xbf16>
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
    %12 = stablehlo.dynamic_slice %arg2, %c_9, %11, %c_10, %c_11, sizes = [2, 4, 3, 8] : (tensor<2x12x3x8xbf16>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<2x4x3x8xbf16>
    %13 = stablehlo.dot_general %6, %arg1, batching_dims = [0, 2] x [0, 2], contracting_dims = [3] x [3], precision = [DEFAULT, DEFAULT] : (tensor<2x4x3x8xbf16>, tensor<2x5x3x8xbf16>) -> tensor<2x3x4x5xf32>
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
    %25 = stablehlo.convert %22 : (tensor<2x5x3x4xf32>) -> tensor<2x5x3x4xbf16>
    %26 = stablehlo.dot_general %12, %25, batching_dims = [0, 2] x [0, 2], contracting_dims = [1] x [3], precision = [DEFAULT, DEFAULT] : (tensor<2x4x3x8xbf16>, tensor<2x5x3x4xbf16>) -> tensor<2x3x8x5xf32>
    %27 = stablehlo.transpose %26, dims = [0, 3, 1, 2] : (tensor<2x3x8x5xf32>) -> tensor<2x5x3x8xf32>
    %28 = stablehlo.multiply %arg5, %24 : tensor<2x5x3x1xf32>
    %cst_13 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %29 = stablehlo.reduce(%22 init: %cst_13) applies stablehlo.add across dimensions = [3] : (tensor<2x5x3x4xf32>, tensor<f32>) -> tensor<2x5x3xf32>
    %30 = stablehlo.broadcast_in_dim %29, dims = [0, 1, 2] : (tensor<2x5x3xf32>) -> tensor<2x5x3x1xf32>
    %31 = stablehlo.add %28, %30 : tensor<2x5x3x1xf32>
    %32 = stablehlo.broadcast_in_dim %24, dims = [0, 1, 2, 3] : (tensor<2x5x3x1xf32>) -> tensor<2x5x3x8xf32>
    %33 = stablehlo.multiply %arg6, %32 : tensor<2x5x3x8xf32>
    %34 = stablehlo.add %33, %27 : tensor<2x5x3x8xf32>
    return %0, %19, %31, %34, %5, %11, %6, %22, %25, %12, %24 : tensor<i32>, tensor<2x5x3x1xf32>, tensor<2x5x3x1xf32>, tensor<2x5x3x8xf32>, tensor<i32>, tensor<i32>, tensor<2x4x3x8xbf16>, tensor<2x5x3x4xf32>, tensor<2x5x3x4xbf16>, tensor<2x4x3x8xbf16>, tensor<2x5x3x1xf32>
  }
  func.func private @dynamic_update_index_in_dim(%arg0: tensor<3xi32>, %arg1: tensor<i32>, %arg2: tensor<i32>) -> tensor<3xi32> {
    %0 = stablehlo.broadcast_in_dim %arg1, dims = [] : (tensor<i32>) -> tensor<1xi32>
    %1 = stablehlo.dynamic_update_slice %arg0, %0, %arg2 : (tensor<3xi32>, tensor<1xi32>, tensor<i32>) -> tensor<3xi32>
    return %1 : tensor<3xi32>
  }
  func.func private @dynamic_update_index_in_dim_0(%arg0: tensor<3x2x4x3x8xbf16>, %arg1: tensor<2x4x3x8xbf16>, %arg2: tensor<i32>) -> tensor<3x2x4x3x8xbf16> {
    %0 = stablehlo.broadcast_in_dim %arg1, dims = [1, 2, 3, 4] : (tensor<2x4x3x8xbf16>) -> tensor<1x2x4x3x8xbf16>
    %c = stablehlo.constant dense<0> : tensor<i32>
    %c_0 = stablehlo.constant dense<0> : tensor<i32>
    %c_1 = stablehlo.constant dense<0> : tensor<i32>
    %c_2 = stablehlo.constant dense<0> : tensor<i32>
    %1 = stablehlo.dynamic_update_slice %arg0, %0, %arg2, %c, %c_0, %c_1, %c_2 : (tensor<3x2x4x3x8xbf16>, tensor<1x2x4x3x8xbf16>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<3x2x4x3x8xbf16>
    return %1 : tensor<3x2x4x3x8xbf16>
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
  func.func private @dynamic_update_index_in_dim_2(%arg0: tensor<3x2x5x3x4xbf16>, %arg1: tensor<2x5x3x4xbf16>, %arg2: tensor<i32>) -> tensor<3x2x5x3x4xbf16> {
    %0 = stablehlo.broadcast_in_dim %arg1, dims = [1, 2, 3, 4] : (tensor<2x5x3x4xbf16>) -> tensor<1x2x5x3x4xbf16>
    %c = stablehlo.constant dense<0> : tensor<i32>
    %c_0 = stablehlo.constant dense<0> : tensor<i32>
    %c_1 = stablehlo.constant dense<0> : tensor<i32>
    %c_2 = stablehlo.constant dense<0> : tensor<i32>
    %1 = stablehlo.dynamic_update_slice %arg0, %0, %arg2, %c, %c_0, %c_1, %c_2 : (tensor<3x2x5x3x4xbf16>, tensor<1x2x5x3x4xbf16>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<3x2x5x3x4xbf16>
    return %1 : tensor<3x2x5x3x4xbf16>
  }
  func.func private @dynamic_update_index_in_dim_3(%arg0: tensor<3x2x5x3x1xf32>, %arg1: tensor<2x5x3x1xf32>, %arg2: tensor<i32>) -> tensor<3x2x5x3x1xf32> {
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
  func.func private @dynamic_index_in_dim_4(%arg0: tensor<3x2x4x3x8xbf16>, %arg1: tensor<i32>) -> tensor<2x4x3x8xbf16> {
    %c = stablehlo.constant dense<0> : tensor<i32>
    %c_0 = stablehlo.constant dense<0> : tensor<i32>
    %c_1 = stablehlo.constant dense<0> : tensor<i32>
    %c_2 = stablehlo.constant dense<0> : tensor<i32>
    %0 = stablehlo.dynamic_slice %arg0, %arg1, %c, %c_0, %c_1, %c_2, sizes = [1, 2, 4, 3, 8] : (tensor<3x2x4x3x8xbf16>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x4x3x8xbf16>
    %1 = stablehlo.reshape %0 : (tensor<1x2x4x3x8xbf16>) -> tensor<2x4x3x8xbf16>
    return %1 : tensor<2x4x3x8xbf16>
  }
  func.func private @dynamic_index_in_dim_5(%arg0: tensor<3x2x5x3x4xf32>, %arg1: tensor<i32>) -> tensor<2x5x3x4xf32> {
    %c = stablehlo.constant dense<0> : tensor<i32>
    %c_0 = stablehlo.constant dense<0> : tensor<i32>
    %c_1 = stablehlo.constant dense<0> : tensor<i32>
    %c_2 = stablehlo.constant dense<0> : tensor<i32>
    %0 = stablehlo.dynamic_slice %arg0, %arg1, %c, %c_0, %c_1, %c_2, sizes = [1, 2, 5, 3, 4] : (tensor<3x2x5x3x4xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x5x3x4xf32>
    %1 = stablehlo.reshape %0 : (tensor<1x2x5x3x4xf32>) -> tensor<2x5x3x4xf32>
    return %1 : tensor<2x5x3x4xf32>
  }
  func.func private @dynamic_index_in_dim_6(%arg0: tensor<3x2x5x3x4xbf16>, %arg1: tensor<i32>) -> tensor<2x5x3x4xbf16> {
    %c = stablehlo.constant dense<0> : tensor<i32>
    %c_0 = stablehlo.constant dense<0> : tensor<i32>
    %c_1 = stablehlo.constant dense<0> : tensor<i32>
    %c_2 = stablehlo.constant dense<0> : tensor<i32>
    %0 = stablehlo.dynamic_slice %arg0, %arg1, %c, %c_0, %c_1, %c_2, sizes = [1, 2, 5, 3, 4] : (tensor<3x2x5x3x4xbf16>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x5x3x4xbf16>
    %1 = stablehlo.reshape %0 : (tensor<1x2x5x3x4xbf16>) -> tensor<2x5x3x4xbf16>
    return %1 : tensor<2x5x3x4xbf16>
  }
  func.func private @dynamic_index_in_dim_7(%arg0: tensor<3x2x5x3x1xf32>, %arg1: tensor<i32>) -> tensor<2x5x3x1xf32> {
    %c = stablehlo.constant dense<0> : tensor<i32>
    %c_0 = stablehlo.constant dense<0> : tensor<i32>
    %c_1 = stablehlo.constant dense<0> : tensor<i32>
    %c_2 = stablehlo.constant dense<0> : tensor<i32>
    %0 = stablehlo.dynamic_slice %arg0, %arg1, %c, %c_0, %c_1, %c_2, sizes = [1, 2, 5, 3, 1] : (tensor<3x2x5x3x1xf32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<1x2x5x3x1xf32>
    %1 = stablehlo.reshape %0 : (tensor<1x2x5x3x1xf32>) -> tensor<2x5x3x1xf32>
    return %1 : tensor<2x5x3x1xf32>
  }
  func.func private @closed_call_8(%arg0: tensor<2x5x3x8xbf16>, %arg1: tensor<2x12x3x8xbf16>, %arg2: tensor<2x12x3x8xbf16>, %arg3: tensor<2x5x3x8xbf16>, %arg4: tensor<2x5x3x1xf32>, %arg5: tensor<2x5x3x8xf32>, %arg6: tensor<i32>, %arg7: tensor<i32>, %arg8: tensor<2x4x3x8xbf16>, %arg9: tensor<2x5x3x4xf32>, %arg10: tensor<2x5x3x4xbf16>, %arg11: tensor<2x4x3x8xbf16>, %arg12: tensor<2x5x3x1xf32>) -> (tensor<2x12x3x8xbf16>, tensor<2x12x3x8xbf16>, tensor<2x5x3x8xbf16>, tensor<2x5x3x1xf32>, tensor<2x5x3x8xf32>) {
    %0 = stablehlo.broadcast_in_dim %arg12, dims = [0, 1, 2, 3] : (tensor<2x5x3x1xf32>) -> tensor<2x5x3x8xf32>
    %1 = stablehlo.multiply %arg5, %0 : tensor<2x5x3x8xf32>
    %cst = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %2 = stablehlo.reduce(%arg4 init: %cst) applies stablehlo.add across dimensions = [3] : (tensor<2x5x3x1xf32>, tensor<f32>) -> tensor<2x5x3xf32>
    %3 = stablehlo.broadcast_in_dim %2, dims = [0, 1, 2] : (tensor<2x5x3xf32>) -> tensor<2x5x3x4xf32>
    %4 = stablehlo.multiply %arg4, %arg12 : tensor<2x5x3x1xf32>
    %5 = stablehlo.transpose %arg5, dims = [0, 2, 3, 1] : (tensor<2x5x3x8xf32>) -> tensor<2x3x8x5xf32>
    %6 = stablehlo.convert %5 : tensor<2x3x8x5xf32>
    %7 = stablehlo.convert %arg11 : (tensor<2x4x3x8xbf16>) -> tensor<2x4x3x8xf32>
    %8 = stablehlo.dot_general %6, %7, batching_dims = [0, 1] x [0, 2], contracting_dims = [2] x [3], precision = [DEFAULT, DEFAULT] : (tensor<2x3x8x5xf32>, tensor<2x4x3x8xf32>) -> tensor<2x3x5x4xf32>
    %9 = stablehlo.transpose %8, dims = [0, 2, 1, 3] : (tensor<2x3x5x4xf32>) -> tensor<2x5x3x4xf32>
    %10 = stablehlo.convert %9 : (tensor<2x5x3x4xf32>) -> tensor<2x5x3x4xbf16>
    %11 = stablehlo.convert %5 : tensor<2x3x8x5xf32>
    %12 = stablehlo.convert %arg10 : (tensor<2x5x3x4xbf16>) -> tensor<2x5x3x4xf32>
    %13 = stablehlo.dot_general %11, %12, batching_dims = [0, 1] x [0, 2], contracting_dims = [3] x [1], precision = [DEFAULT, DEFAULT] : (tensor<2x3x8x5xf32>, tensor<2x5x3x4xf32>) -> tensor<2x3x8x4xf32>
    %14 = stablehlo.transpose %13, dims = [0, 3, 1, 2] : (tensor<2x3x8x4xf32>) -> tensor<2x4x3x8xf32>
    %15 = stablehlo.convert %14 : (tensor<2x4x3x8xf32>) -> tensor<2x4x3x8xbf16>
    %16 = stablehlo.convert %10 : (tensor<2x5x3x4xbf16>) -> tensor<2x5x3x4xf32>
    %17 = stablehlo.add %3, %16 : tensor<2x5x3x4xf32>
    %18 = stablehlo.multiply %17, %arg9 : tensor<2x5x3x4xf32>
    %cst_0 = stablehlo.constant dense<0.353553385> : tensor<f32>
    %19 = stablehlo.broadcast_in_dim %cst_0, dims = [] : (tensor<f32>) -> tensor<2x5x3x4xf32>
    %20 = stablehlo.multiply %18, %19 : tensor<2x5x3x4xf32>
    %21 = stablehlo.transpose %20, dims = [0, 2, 3, 1] : (tensor<2x5x3x4xf32>) -> tensor<2x3x4x5xf32>
    %22 = stablehlo.convert %21 : tensor<2x3x4x5xf32>
    %23 = stablehlo.convert %arg8 : (tensor<2x4x3x8xbf16>) -> tensor<2x4x3x8xf32>
    %24 = stablehlo.dot_general %22, %23, batching_dims = [0, 1] x [0, 2], contracting_dims = [2] x [1], precision = [DEFAULT, DEFAULT] : (tensor<2x3x4x5xf32>, tensor<2x4x3x8xf32>) -> tensor<2x3x5x8xf32>
    %25 = stablehlo.transpose %24, dims = [0, 2, 1, 3] : (tensor<2x3x5x8xf32>) -> tensor<2x5x3x8xf32>
    %26 = stablehlo.convert %25 : (tensor<2x5x3x8xf32>) -> tensor<2x5x3x8xbf16>
    %27 = stablehlo.add %arg3, %26 : tensor<2x5x3x8xbf16>
    %28 = stablehlo.convert %21 : tensor<2x3x4x5xf32>
    %29 = stablehlo.convert %arg0 : (tensor<2x5x3x8xbf16>) -> tensor<2x5x3x8xf32>
    %30 = stablehlo.dot_general %28, %29, batching_dims = [0, 1] x [0, 2], contracting_dims = [3] x [1], precision = [DEFAULT, DEFAULT] : (tensor<2x3x4x5xf32>, tensor<2x5x3x8xf32>) -> tensor<2x3x4x8xf32>
    %31 = stablehlo.transpose %30, dims = [0, 2, 1, 3] : (tensor<2x3x4x8xf32>) -> tensor<2x4x3x8xf32>
    %32 = stablehlo.convert %31 : (tensor<2x4x3x8xf32>) -> tensor<2x4x3x8xbf16>
    %cst_1 = stablehlo.constant dense<0.000000e+00> : tensor<bf16>
    %33 = stablehlo.broadcast_in_dim %cst_1, dims = [] : (tensor<bf16>) -> tensor<2x12x3x8xbf16>
    %c = stablehlo.constant dense<0> : tensor<i32>
    %c_2 = stablehlo.constant dense<0> : tensor<i32>
    %c_3 = stablehlo.constant dense<0> : tensor<i32>
    %34 = stablehlo.dynamic_update_slice %33, %15, %c, %arg7, %c_2, %c_3 : (tensor<2x12x3x8xbf16>, tensor<2x4x3x8xbf16>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<2x12x3x8xbf16>
    %35 = stablehlo.add %arg2, %34 : tensor<2x12x3x8xbf16>
    %cst_4 = stablehlo.constant dense<0.000000e+00> : tensor<bf16>
    %36 = stablehlo.broadcast_in_dim %cst_4, dims = [] : (tensor<bf16>) -> tensor<2x12x3x8xbf16>
    %c_5 = stablehlo.constant dense<0> : tensor<i32>
    %c_6 = stablehlo.constant dense<0> : tensor<i32>
    %c_7 = stablehlo.constant dense<0> : tensor<i32>
    %37 = stablehlo.dynamic_update_slice %36, %32, %c_5, %arg6, %c_6, %c_7 : (tensor<2x12x3x8xbf16>, tensor<2x4x3x8xbf16>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<2x12x3x8xbf16>
    %38 = stablehlo.add %arg1, %37 : tensor<2x12x3x8xbf16>
    return %38, %35, %27, %4, %1 : tensor<2x12x3x8xbf16>, tensor<2x12x3x8xbf16>, tensor<2x5x3x8xbf16>, tensor<2x5x3x1xf32>, tensor<2x5x3x8xf32>
  }
}
