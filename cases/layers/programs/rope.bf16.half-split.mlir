// input x: normal 0 1
// input positions: whole 0 2047
module @jit__lambda attributes {mhlo.num_partitions = 1 : i32, mhlo.num_replicas = 1 : i32} {
  func.func public @main(%arg0: tensor<2x7x3x16xbf16>, %arg1: tensor<2x7xi32>) -> (tensor<2x7x3x16xbf16> {jax.result_info = "result"}) {
    %0 = stablehlo.iota dim = 0 : tensor<8xi32>
    %c = stablehlo.constant dense<2> : tensor<i32>
    %1 = stablehlo.broadcast_in_dim %c, dims = [] : (tensor<i32>) -> tensor<8xi32>
    %2 = stablehlo.multiply %1, %0 : tensor<8xi32>
    %c_0 = stablehlo.constant dense<0> : tensor<i32>
    %3 = stablehlo.broadcast_in_dim %c_0, dims = [] : (tensor<i32>) -> tensor<8xi32>
    %4 = stablehlo.add %3, %2 : tensor<8xi32>
    %5 = stablehlo.negate %4 : tensor<8xi32>
    %6 = stablehlo.convert %5 : (tensor<8xi32>) -> tensor<8xf32>
    %cst = stablehlo.constant dense<1.600000e+01> : tensor<f32>
    %7 = stablehlo.broadcast_in_dim %cst, dims = [] : (tensor<f32>) -> tensor<8xf32>
    %8 = stablehlo.divide %6, %7 : tensor<8xf32>
    %cst_1 = stablehlo.constant dense<1.000000e+04> : tensor<f32>
    %9 = stablehlo.broadcast_in_dim %cst_1, dims = [] : (tensor<f32>) -> tensor<8xf32>
    %10 = stablehlo.power %9, %8 : tensor<8xf32>
    %11 = stablehlo.broadcast_in_dim %arg1, dims = [0, 1] : (tensor<2x7xi32>) -> tensor<2x7x1x1xi32>
    %12 = stablehlo.convert %11 : (tensor<2x7x1x1xi32>) -> tensor<2x7x1x1xf32>
    %13 = stablehlo.broadcast_in_dim %10, dims = [3] : (tensor<8xf32>) -> tensor<1x1x1x8xf32>
    %14 = stablehlo.broadcast_in_dim %12, dims = [0, 1, 2, 3] : (tensor<2x7x1x1xf32>) -> tensor<2x7x1x8xf32>
    %15 = stablehlo.broadcast_in_dim %13, dims = [0, 1, 2, 3] : (tensor<1x1x1x8xf32>) -> tensor<2x7x1x8xf32>
    %16 = stablehlo.multiply %14, %15 : tensor<2x7x1x8xf32>
    %17 = stablehlo.cosine %16 : tensor<2x7x1x8xf32>
    %18 = stablehlo.sine %16 : tensor<2x7x1x8xf32>
    %19 = stablehlo.slice %arg0 [0:2, 0:7, 0:3, 0:8] : (tensor<2x7x3x16xbf16>) -> tensor<2x7x3x8xbf16>
    %20 = stablehlo.slice %arg0 [0:2, 0:7, 0:3, 8:16] : (tensor<2x7x3x16xbf16>) -> tensor<2x7x3x8xbf16>
    %21 = stablehlo.convert %19 : (tensor<2x7x3x8xbf16>) -> tensor<2x7x3x8xf32>
    %22 = stablehlo.broadcast_in_dim %17, dims = [0, 1, 2, 3] : (tensor<2x7x1x8xf32>) -> tensor<2x7x3x8xf32>
    %23 = stablehlo.multiply %21, %22 : tensor<2x7x3x8xf32>
    %24 = stablehlo.convert %20 : (tensor<2x7x3x8xbf16>) -> tensor<2x7x3x8xf32>
    %25 = stablehlo.broadcast_in_dim %18, dims = [0, 1, 2, 3] : (tensor<2x7x1x8xf32>) -> tensor<2x7x3x8xf32>
    %26 = stablehlo.multiply %24, %25 : tensor<2x7x3x8xf32>
    %27 = stablehlo.subtract %23, %26 : tensor<2x7x3x8xf32>
    %28 = stablehlo.convert %20 : (tensor<2x7x3x8xbf16>) -> tensor<2x7x3x8xf32>
    %29 = stablehlo.broadcast_in_dim %17, dims = [0, 1, 2, 3] : (tensor<2x7x1x8xf32>) -> tensor<2x7x3x8xf32>
    %30 = stablehlo.multiply %28, %29 : tensor<2x7x3x8xf32>
    %31 = stablehlo.convert %19 : (tensor<2x7x3x8xbf16>) -> tensor<2x7x3x8xf32>
    %32 = stablehlo.broadcast_in_dim %18, dims = [0, 1, 2, 3] : (tensor<2x7x1x8xf32>) -> tensor<2x7x3x8xf32>
    %33 = stablehlo.multiply %31, %32 : tensor<2x7x3x8xf32>
    %34 = stablehlo.add %30, %33 : tensor<2x7x3x8xf32>
    %35 = stablehlo.concatenate %27, %34, dim = 3 : (tensor<2x7x3x8xf32>, tensor<2x7x3x8xf32>) -> tensor<2x7x3x16xf32>
    %36 = stablehlo.convert %35 : (tensor<2x7x3x16xf32>) -> tensor<2x7x3x16xbf16>
    return %36 : tensor<2x7x3x16xbf16>
  }
}
