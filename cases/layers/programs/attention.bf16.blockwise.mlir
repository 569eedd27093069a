// input q: normal 0 1
// input k: normal 0 1
// input v: normal 0 1
module @jit__lambda attributes {mhlo.num_partitions = 1 : i32, mhlo.num_replicas = 1 : i32} {
  func.func public @main(%arg0: tensor<2x5x3x8xbf16>, %arg1: tensor<2x12x3x8xbf16>, %arg2: tensor<2x12x3x8xbf16>) -> (tensor<2x5x3x8xbf16> {jax.result_info = "result"}) {
    %cst = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %0 = stablehlo.broadcast_in_dim %cst, dims = [] : (tensor<f32>) -> tensor<2x5x3x1xf32>
    %cst_0 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %1 = stablehlo.broadcast_in_dim %cst_0, dims = [] : (tensor<f32>) -> tensor<2x5x3x1xf32>
    %cst_1 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %2 = stablehlo.broadcast_in_dim %cst_1, dims = [] : (tensor<f32>) -> tensor<2x5x3x8xf32>
    %c = stablehlo.constant dense<0> : tensor<i32>
    %c_2 = stablehlo.constant dense<0> : tensor<i32>
    %3:8 = stablehlo.while(%iterArg = %arg1, %iterArg_3 = %arg2, %iterArg_4 = %arg0, %iterArg_5 = %c_2, %iterArg_6 = %c, %iterArg_7 = %0, %iterArg_8 = %1, %iterArg_9 = %2) : tensor<2x12x3x8xbf16>, tensor<2x12x3x8xbf16>, tensor<2x5x3x8xbf16>, tensor<i32>, tensor<i32>, tensor<2x5x3x1xf32>, tensor<2x5x3x1xf32>, tensor<2x5x3x8xf32>
    cond {
      %c_10 = stablehlo.constant dense<3> : tensor<i32>
      %7 = stablehlo.compare LT, %iterArg_5, %c_10, SIGNED : (tensor<i32>, tensor<i32>) -> tensor<i1>
      stablehlo.return %7 : tensor<i1>
    } do {
      %7:4 = func.call @closed_call(%iterArg, %iterArg_3, %iterArg_4, %iterArg_6, %iterArg_7, %iterArg_8, %iterArg_9) : (tensor<2x12x3x8xbf16>, tensor<2x12x3x8xbf16>, tensor<2x5x3x8xbf16>, tensor<i32>, tensor<2x5x3x1xf32>, tensor<2x5x3x1xf32>, tensor<2x5x3x8xf32>) -> (tensor<i32>, tensor<2x5x3x1xf32>, tensor<2x5x3x1xf32>, tensor<2x5x3x8xf32>)
      %c_10 = stablehlo.constant dense<1> : tensor<i32>
      %8 = stablehlo.add %iterArg_5, %c_10 : tensor<i32>
      stablehlo.return %iterArg, %iterArg_3, %iterArg_4, %8, %7#0, %7#1, %7#2, %7#3 : tensor<2x12x3x8xbf16>, tensor<2x12x3x8xbf16>, tensor<2x5x3x8xbf16>, tensor<i32>, tensor<i32>, tensor<2x5x3x1xf32>, tensor<2x5x3x1xf32>, tensor<2x5x3x8xf32>
    }
    %4 = stablehlo.broadcast_in_dim %3#6, dims = [0, 1, 2, 3] : (tensor<2x5x3x1xf32>) -> tensor<2x5x3x8xf32>
    %5 = stablehlo.divide %3#7, %4 : tensor<2x5x3x8xf32>
    %6 = stablehlo.convert %5 : (tensor<2x5x3x8xf32>) -> tensor<2x5x3x8xbf16>
    return %6 : tensor<2x5x3x8xbf16>
  }
  func.func private @closed_call(%arg0: tensor<2x12x3x8xbf16>, %arg1: tensor<2x12x3x8xbf16>, %arg2: tensor<2x5x3x8xbf16>, %arg3: tensor<i32>, %arg4: tensor<2x5x3x1xf32>, %arg5: tensor<2x5x3x1xf32>, %arg6: tensor<2x5x3x8xf32>) -> (tensor<i32>, tensor<2x5x3x1xf32>, tensor<2x5x3x1xf32>, tensor<2x5x3x8xf32>) {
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
    %12 = stablehlo.dynamic_slice %arg1, %c_9, %11, %c_10, %c_11, sizes = [2, 4, 3, 8] : (tensor<2x12x3x8xbf16>, tensor<i32>, tensor<i32>, tensor<i32>, tensor<i32>) -> tensor<2x4x3x8xbf16>
    %13 = stablehlo.dot_general %6, %arg2, batching_dims = [0, 2] x [0, 2], contracting_dims = [3] x [3], precision = [DEFAULT, DEFAULT] : (tensor<2x4x3x8xbf16>, tensor<2x5x3x8xbf16>) -> tensor<2x3x4x5xf32>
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
    return %0, %19, %31, %34 : tensor<i32>, tensor<2x5x3x1xf32>, tensor<2x5x3x1xf32>, tensor<2x5x3x8xf32>
  }
}
