// input q: normal 0 1
// input k: normal 0 1
// input v: normal 0 1
module @jit__lambda attributes {mhlo.num_partitions = 1 : i32, mhlo.num_replicas = 1 : i32} {
  func.func public @main(%arg0: tensor<2x11x3x12xbf16>, %arg1: tensor<2x11x1x12xbf16>, %arg2: tensor<2x11x1x12xbf16>) -> (tensor<2x11x3x12xbf16> {jax.result_info = "result"}) {
    %0 = stablehlo.broadcast_in_dim %arg1, dims = [0, 1, 2, 4] : (tensor<2x11x1x12xbf16>) -> tensor<2x11x1x3x12xbf16>
    %1 = stablehlo.reshape %0 : (tensor<2x11x1x3x12xbf16>) -> tensor<2x11x3x12xbf16>
    %2 = stablehlo.broadcast_in_dim %arg2, dims = [0, 1, 2, 4] : (tensor<2x11x1x12xbf16>) -> tensor<2x11x1x3x12xbf16>
    %3 = stablehlo.reshape %2 : (tensor<2x11x1x3x12xbf16>) -> tensor<2x11x3x12xbf16>
    %cst = stablehlo.constant dense<2.890630e-01> : tensor<bf16>
    %4 = stablehlo.broadcast_in_dim %cst, dims = [] : (tensor<bf16>) -> tensor<2x11x3x12xbf16>
    %5 = stablehlo.multiply %arg0, %4 : tensor<2x11x3x12xbf16>
    %6 = stablehlo.dot_general %5, %1, batching_dims = [0, 2] x [0, 2], contracting_dims = [3] x [3], precision = [DEFAULT, DEFAULT] : (tensor<2x11x3x12xbf16>, tensor<2x11x3x12xbf16>) -> tensor<2x3x11x11xbf16>
    %cst_0 = stablehlo.constant dense<5.000000e+00> : tensor<bf16>
    %7 = stablehlo.broadcast_in_dim %cst_0, dims = [] : (tensor<bf16>) -> tensor<2x3x11x11xbf16>
    %8 = stablehlo.divide %6, %7 : tensor<2x3x11x11xbf16>
    %9 = stablehlo.tanh %8 : tensor<2x3x11x11xbf16>
    %cst_1 = stablehlo.constant dense<5.000000e+00> : tensor<bf16>
    %10 = stablehlo.broadcast_in_dim %cst_1, dims = [] : (tensor<bf16>) -> tensor<2x3x11x11xbf16>
    %11 = stablehlo.multiply %10, %9 : tensor<2x3x11x11xbf16>
    %12 = stablehlo.iota dim = 0 : tensor<11xi32>
    %13 = stablehlo.broadcast_in_dim %12, dims = [0] : (tensor<11xi32>) -> tensor<11x1xi32>
    %14 = stablehlo.broadcast_in_dim %12, dims = [1] : (tensor<11xi32>) -> tensor<1x11xi32>
    %15 = stablehlo.broadcast_in_dim %13, dims = [0, 1] : (tensor<11x1xi32>) -> tensor<11x11xi32>
    %16 = stablehlo.broadcast_in_dim %14, dims = [0, 1] : (tensor<1x11xi32>) -> tensor<11x11xi32>
    %17 = stablehlo.subtract %15, %16 : tensor<11x11xi32>
    %c = stablehlo.constant dense<0> : tensor<i32>
    %18 = stablehlo.broadcast_in_dim %c, dims = [] : (tensor<i32>) -> tensor<11x11xi32>
    %19 = stablehlo.compare GE, %17, %18, SIGNED : (tensor<11x11xi32>, tensor<11x11xi32>) -> tensor<11x11xi1>
    %c_2 = stablehlo.constant dense<4> : tensor<i32>
    %20 = stablehlo.broadcast_in_dim %c_2, dims = [] : (tensor<i32>) -> tensor<11x11xi32>
    %21 = stablehlo.compare LT, %17, %20, SIGNED : (tensor<11x11xi32>, tensor<11x11xi32>) -> tensor<11x11xi1>
    %22 = stablehlo.and %19, %21 : tensor<11x11xi1>
    %c_3 = stablehlo.constant dense<0> : tensor<i32>
    %cst_4 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %23 = call @_where(%22, %c_3, %cst_4) : (tensor<11x11xi1>, tensor<i32>, tensor<f32>) -> tensor<11x11xf32>
    %24 = stablehlo.convert %11 : (tensor<2x3x11x11xbf16>) -> tensor<2x3x11x11xf32>
    %25 = stablehlo.convert %23 : tensor<11x11xf32>
    %26 = stablehlo.broadcast_in_dim %25, dims = [2, 3] : (tensor<11x11xf32>) -> tensor<1x1x11x11xf32>
    %27 = stablehlo.broadcast_in_dim %26, dims = [0, 1, 2, 3] : (tensor<1x1x11x11xf32>) -> tensor<2x3x11x11xf32>
    %28 = stablehlo.add %24, %27 : tensor<2x3x11x11xf32>
    %cst_5 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %29 = stablehlo.reduce(%28 init: %cst_5) applies stablehlo.maximum across dimensions = [3] : (tensor<2x3x11x11xf32>, tensor<f32>) -> tensor<2x3x11xf32>
    %cst_6 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %30 = stablehlo.broadcast_in_dim %cst_6, dims = [] : (tensor<f32>) -> tensor<2x3x11xf32>
    %31 = stablehlo.maximum %30, %29 : tensor<2x3x11xf32>
    %32 = stablehlo.broadcast_in_dim %31, dims = [0, 1, 2] : (tensor<2x3x11xf32>) -> tensor<2x3x11x1xf32>
    %33 = stablehlo.broadcast_in_dim %32, dims = [0, 1, 2, 3] : (tensor<2x3x11x1xf32>) -> tensor<2x3x11x11xf32>
    %34 = stablehlo.subtract %28, %33 : tensor<2x3x11x11xf32>
    %35 = stablehlo.exponential %34 : tensor<2x3x11x11xf32>
    %cst_7 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %36 = stablehlo.reduce(%35 init: %cst_7) applies stablehlo.add across dimensions = [3] : (tensor<2x3x11x11xf32>, tensor<f32>) -> tensor<2x3x11xf32>
    %37 = stablehlo.broadcast_in_dim %36, dims = [0, 1, 2] : (tensor<2x3x11xf32>) -> tensor<2x3x11x1xf32>
    %38 = stablehlo.broadcast_in_dim %37, dims = [0, 1, 2, 3] : (tensor<2x3x11x1xf32>) -> tensor<2x3x11x11xf32>
    %39 = stablehlo.divide %35, %38 : tensor<2x3x11x11xf32>
    %40 = stablehlo.convert %39 : (tensor<2x3x11x11xf32>) -> tensor<2x3x11x11xbf16>
    %41 = stablehlo.dot_general %3, %40, batching_dims = [0, 2] x [0, 1], contracting_dims = [1] x [3], precision = [DEFAULT, DEFAULT] : (tensor<2x11x3x12xbf16>, tensor<2x3x11x11xbf16>) -> tensor<2x3x12x11xbf16>
    %42 = stablehlo.transpose %41, dims = [0, 3, 1, 2] : (tensor<2x3x12x11xbf16>) -> tensor<2x11x3x12xbf16>
    return %42 : tensor<2x11x3x12xbf16>
  }
  func.func private @_where(%arg0: tensor<11x11xi1>, %arg1: tensor<i32>, %arg2: tensor<f32>) -> tensor<11x11xf32> {
    %0 = stablehlo.convert %arg1 : (tensor<i32>) -> tensor<f32>
    %1 = stablehlo.broadcast_in_dim %0, dims = [] : (tensor<f32>) -> tensor<11x11xf32>
    %2 = stablehlo.broadcast_in_dim %arg2, dims = [] : (tensor<f32>) -> tensor<11x11xf32>
    %3 = stablehlo.select %arg0, %1, %2 : tensor<11x11xi1>, tensor<11x11xf32>
    return %3 : tensor<11x11xf32>
  }
}
